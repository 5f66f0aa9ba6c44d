import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { labelOf, labels } from '@shared/platform';
import { leadLabels, leads, trials, type Lead } from '@shared/desk';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { Loaded } from '@kit/display';
import { DetailList, DetailPage } from '@kit/page';
import { Grade, SignUpButton, StudentLink, useCustomDetails } from '@features/students';
import { ConvertDialog, signUpPreset } from './ConvertDialog';
import { LeadChats } from './LeadChats';
import { LeadEditor } from './LeadEditor';
import { FollowUp, LeadState } from './parts';
import { LeadTrials, TrialDialog } from './trials/LeadTrials';

export default function LeadDetail(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  const reading = useRead(leads.detail, { id });
  const [task, setTask] = useState<'edit' | 'trial' | 'convert'>();
  const close = (): void => setTask(undefined);

  const nextSteps = (
    <>
      <ActionButton access={trials.book.access} onClick={() => setTask('trial')}>
        预约试听
      </ActionButton>
      <ActionButton type="primary" access={leads.convert.access} onClick={() => setTask('convert')}>
        转为正式学员
      </ActionButton>
    </>
  );

  return (
    <Loaded reading={reading}>
      {(lead) => (
        <>
          <DetailPage
            title={lead.name}
            marks={<LeadState {...lead} />}
            backTo={paths.leadList}
            actions={
              <>
                <ActionButton access={leads.edit.access} onClick={() => setTask('edit')}>
                  编辑
                </ActionButton>
                {lead.studentId ? (
                  <SignUpButton
                    type="primary"
                    preset={signUpPreset(lead.studentId, lead.clazzId)}
                  />
                ) : (
                  nextSteps
                )}
              </>
            }
            tabs={[
              {
                label: '基本信息',
                children: (
                  <div className="stack">
                    <Details {...lead} />
                    {lead.auditionCourseList.length > 0 && <LeadTrials reading={reading} />}
                  </div>
                ),
              },
              { label: '沟通记录', children: <LeadChats lead={lead} /> },
            ]}
          />
          {task === 'edit' && <LeadEditor row={lead} onClose={close} />}
          {task === 'trial' && <TrialDialog lead={lead} onClose={close} />}
          {task === 'convert' && <ConvertDialog lead={lead} onClose={close} />}
        </>
      )}
    </Loaded>
  );
}

function Details(lead: Lead): ReactNode {
  const { studentId, consentGuardian, consentTime } = lead;
  const customDetails = useCustomDetails('lead', lead);
  const consent = consentGuardian && `${consentGuardian}，${consentTime?.slice(0, 10)}`;
  const parent = (name: string | null, phone: string | null): string =>
    [name, phone].filter(Boolean).join(' ');
  return (
    <DetailList
      details={[
        ['姓名', lead.name],
        ['联系电话', lead.phone],
        ['微信/QQ', lead.wechatNumber],
        ['性别', labelOf(labels.sex, lead.sex)],
        ['生日', lead.birthday],
        ['校区', lead.schoolName],
        ['就读学校', lead.department],
        ['年级', <Grade key="grade" {...lead} />],
        ['监护人同意', studentId ? '见学员档案' : consent],
        ['父亲姓名电话', parent(lead.fatherName, lead.fatherPhone)],
        ['母亲姓名电话', parent(lead.motherName, lead.motherPhone)],
        ['家庭住址', lead.address],
        ['招生渠道', lead.recruitWay],
        ['负责老师', lead.teacherName],
        ['登记时间', lead.createTime],
        ['报名意愿', labelOf(leadLabels.interestLevel, lead.interestLevel)],
        ['意向课程', lead.interestCourseName],
        studentId
          ? ['学员档案', <StudentLink key="student" id={studentId} name="查看档案" />]
          : ['下次跟进', <FollowUp key="followUp" {...lead} />],
        ['试听状态', labelOf(leadLabels.auditionCourseState, lead.auditionCourseState)],
        ['备注', lead.remark, 'filled'],
        ...customDetails,
      ]}
    />
  );
}
