import { useState, type ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { exams, irregularities, type Exam } from '@shared/exams';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, DialogButton, useMayCall } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { ReasonDialog } from '@kit/form';
import { DetailPage } from '@kit/page';
import { Candidates } from '../candidates/Candidates';
import { Grades } from '../grades/Grades';
import { Irregularities } from '../irregularities/Irregularities';
import { Addresses } from '../mail/Addresses';
import { Merit } from '../results/Merit';
import { PrizeStatistics } from '../results/PrizeStatistics';
import { Ranking } from '../results/Ranking';
import { ExamEditor } from '../sittings/ExamEditor';
import { Overview } from '../sittings/Overview';
import { SchemeDialog } from '../sittings/SchemeDialog';
import { ExamStage, type ExamProps } from '../sittings/parts';

const tabByPath: Partial<Record<string, string>> = {
  '/checkAddressList': '收件地址',
  '/rankingAwardList': '名次奖',
  '/exceptionalMeritList': '特优校区',
  '/irregularCampus': '违规校区',
  '/prizeStatisticsList': '奖品统计',
};

const PUBLISHING = {
  question: '确定发布成绩吗?',
  subject: '发布后，成绩、报名和奖项标准都将锁定。',
};

export default function ExamDetail(): ReactNode {
  const id = useSearchParams()[0].get('examinationId') ?? '';
  const { pathname } = useLocation();
  const { isHeadOffice } = useSession();
  const mayJudge = useMayCall(irregularities.list);

  return (
    <Loaded reading={useRead(exams.get, { id })}>
      {(exam) => (
        <DetailPage
          title={exam.examinationName}
          marks={
            <>
              <ExamStage {...exam} />
              <Hint>
                报名 {exam.candidateCount} 人，已录 {exam.gradedCount} 人
              </Hint>
            </>
          }
          backTo={paths.examList}
          actions={isHeadOffice && <HeadOfficeActions exam={exam} />}
          startAt={tabByPath[pathname]}
          tabs={[
            { label: '概况', children: <Overview exam={exam} /> },
            { label: '考生报名', children: <Candidates exam={exam} /> },
            { label: '收件地址', children: <Addresses exam={exam} /> },
            { label: '成绩', children: <Grades exam={exam} /> },
            { label: '名次奖', children: <Ranking exam={exam} /> },
            { label: '特优校区', children: <Merit exam={exam} /> },
            mayJudge && { label: '违规校区', children: <Irregularities exam={exam} /> },
            { label: '奖品统计', children: <PrizeStatistics exam={exam} /> },
          ]}
        />
      )}
    </Loaded>
  );
}

function useWhyUnready({ id, gradedCount }: Exam): string | undefined {
  const scheme = useRead(exams.scheme, { id }).data;
  if (scheme?.awards.length === 0) return '请先在“奖项与物料”里设置奖项';
  return gradedCount === 0 ? '还没有录入任何成绩' : undefined;
}

function HeadOfficeActions({ exam }: ExamProps): ReactNode {
  const { id } = exam;
  const [isWithdrawing, setIsWithdrawing] = useState(false);
  const publish = useCommand(exams.publish);
  const whyUnready = useWhyUnready(exam);
  // While grades are lacking, the server asks, and names the campuses.
  const isComplete = exam.gradedCount === exam.candidateCount;

  return (
    <>
      <DialogButton access={exams.edit.access} dialog={<ExamEditor row={exam} />}>
        编辑考试
      </DialogButton>
      <DialogButton access={exams.setScheme.access} dialog={<SchemeDialog exam={exam} />}>
        奖项与物料
      </DialogButton>
      {exam.publishTime ? (
        <ActionButton access={exams.withdraw.access} onClick={() => setIsWithdrawing(true)}>
          撤回成绩
        </ActionButton>
      ) : (
        <ActionButton
          type="primary"
          access={exams.publish.access}
          whyNot={whyUnready}
          confirm={isComplete ? PUBLISHING : undefined}
          onClick={() => publish({ id })}
        >
          发布成绩
        </ActionButton>
      )}
      {isWithdrawing && (
        <ReasonDialog
          title="撤回成绩"
          submitText="撤回"
          endpoint={exams.withdraw}
          input={{ id }}
          onClose={() => setIsWithdrawing(false)}
        >
          撤回后，各校区又可以修改成绩。只有个别成绩有误的，请在“成绩”里更正。
        </ReasonDialog>
      )}
    </>
  );
}
