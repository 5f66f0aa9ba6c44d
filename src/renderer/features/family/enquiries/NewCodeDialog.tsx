import { Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { limits } from '@shared/platform';
import { CHOOSE_A_STUDENT, students } from '@shared/students';
import { codeKinds, enquiryCodes, trialsByForm, type EnquiryCode } from '@shared/family';
import { useSession } from '@base/login/session';
import { SearchSelect, TickBox } from '@kit/controls';
import { useClose } from '@kit/display';
import { CampusField, Field, FormDialog } from '@kit/form';
import { studentChoice } from '@features/students';
import { SuggestedInput } from '@features/desk';

export function NewCodeDialog({ onMade }: { onMade: (code: EnquiryCode) => void }): ReactNode {
  const [kind, setKind] = useState<keyof typeof codeKinds>('channel');
  const close = useClose();
  const isReferral = kind === 'referral';
  return (
    <FormDialog
      title={enquiryCodes.add.summary}
      width={480}
      endpoint={enquiryCodes.add}
      initialValues={{ schoolId: useSession().campusId, offersTrial: true }}
      findFaults={({ studentId }) =>
        isReferral && !studentId ? [{ path: ['studentId'], message: CHOOSE_A_STUDENT }] : []
      }
      toInput={(values) => ({ ...values, [isReferral ? 'channel' : 'studentId']: null })}
      onDone={(code) => {
        close();
        onMade(code);
      }}
    >
      <Radio.Group
        aria-label="类别"
        optionType="button"
        style={{ marginBottom: 12 }}
        options={Object.entries(codeKinds).map(([value, label]) => ({ value, label }))}
        value={kind}
        onChange={({ target }) => setKind(target.value as typeof kind)}
      />
      {isReferral ? (
        <Field key="studentId" name="studentId" label="推荐的学员" required>
          <SearchSelect
            whenNone="输入学员的姓名或电话来查找"
            endpoint={students.list}
            toInput={(keyword) => (keyword ? { keyword, pageSize: limits.selectOptions } : null)}
            toChoices={({ records }) => records.map(studentChoice)}
          />
        </Field>
      ) : (
        <Field key="channel" name="channel" label="招生渠道" required>
          <SuggestedInput of="channels" />
        </Field>
      )}
      <CampusField />
      <Field name="offersTrial" label="试听">
        <TickBox>
          家长可以自己约（每节课最多 {trialsByForm.perLesson} 位，不占最后一个名额）
        </TickBox>
      </Field>
    </FormDialog>
  );
}
