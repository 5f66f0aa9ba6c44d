import { useState, type ReactNode } from 'react';
import { candidates, examAddresses, type Candidate } from '@shared/exams';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { Note } from '@kit/display';
import { FilterBar, ListTable, RemoveSelected, timeColumn, useList } from '@kit/list';
import { ExportButton, ImportButton } from '@kit/sheets';
import { useWhySignUpClosed, type ExamProps } from '../sittings/parts';
import { ExamDayPrints } from './ExamDayPrints';
import { CANDIDATE_SEARCH, candidateColumns as shown } from './parts';
import { ClassesPicker, StudentsPicker } from './pickers';

const CAMPUSES_NAMED = 5;

export function Candidates({ exam }: ExamProps): ReactNode {
  const scope = { examinationId: exam.id };
  const list = useList(candidates.list, scope, useSession().campusFilter);
  const [picking, setPicking] = useState<'classes' | 'students'>();
  const close = (): void => setPicking(undefined);
  const whyClosed = useWhySignUpClosed(exam);
  const { access } = candidates.add;

  return (
    <>
      {whyClosed ? <Note title={whyClosed} /> : <AddressReminder exam={exam} />}
      <FilterBar list={list} search={CANDIDATE_SEARCH} filters={[{ kind: 'campus' }]}>
        <ExamDayPrints exam={exam} list={list} />
        {!whyClosed && <ImportButton sheets={candidates} scope={scope} />}
        <ExportButton sheets={candidates} list={list} />
        {!whyClosed && (
          <>
            <RemoveSelected
              list={list}
              endpoint={candidates.removeMany}
              question="确定取消报名吗?"
              what="名考生"
            >
              取消报名
            </RemoveSelected>
            <ActionButton access={access} onClick={() => setPicking('students')}>
              逐个报名
            </ActionButton>
            <ActionButton type="primary" access={access} onClick={() => setPicking('classes')}>
              按班级报名
            </ActionButton>
          </>
        )}
      </FilterBar>
      <ListTable
        list={list}
        selectable
        columns={[
          shown.number,
          shown.name,
          shown.no,
          shown.grade,
          shown.class,
          shown.campus,
          shown.seat,
          timeColumn<Candidate>('createTime', '报名时间'),
        ]}
        whenEmpty="还没有考生。可以按班级、逐个或导入名单报名"
      />
      {picking === 'classes' && <ClassesPicker exam={exam} onClose={close} />}
      {picking === 'students' && <StudentsPicker exam={exam} onClose={close} />}
    </>
  );
}

function AddressReminder({ exam }: ExamProps): ReactNode {
  const { data = [] } = useRead(examAddresses.campuses, { examinationId: exam.id });
  const names = data
    .filter((campus) => !campus.testPaperReceivingInfo)
    .map(({ schoolName }) => schoolName);
  if (names.length === 0) return null;
  const who = names.length > CAMPUSES_NAMED ? `有 ${names.length} 个校区` : names.join('、');
  return (
    <Note type="warning" title={`${who}还没有收件地址，试卷和奖品无处可寄。请到“收件地址”填写。`} />
  );
}
