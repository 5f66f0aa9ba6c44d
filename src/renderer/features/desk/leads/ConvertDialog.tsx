import { Form, Input, Radio, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ResultOf } from '@shared/platform';
import { needsGuardianConsent } from '@shared/students';
import { leads, type Lead } from '@shared/desk';
import { paths } from '@base/addresses/paths';
import { useCan } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { useToday } from '@kit/hooks';
import { StudentLink } from '@features/students';
import { useRelatives } from './Relatives';
import type { LeadDialogProps } from './parts';

export function signUpPreset(
  studentId: string,
  clazzId: string | null,
): Parameters<typeof paths.signUp>[0] {
  return clazzId ? { studentId, clazzId } : { studentId };
}

function WhichStudent({ lead }: { lead: Lead }): ReactNode {
  const today = useToday();
  const chosenId = Form.useWatch<string | undefined>('studentId');
  const students = useRelatives(lead, lead.id)?.filter(({ kind }) => kind === 'student');
  if (!students) return <Typography.Paragraph>正在查找已有的学员档案…</Typography.Paragraph>;

  const same = students.find(({ name }) => name === lead.name);
  if (same) {
    return (
      <Typography.Paragraph>
        <StudentLink {...same} /> 已有学员档案，姓名和电话都相同。将关联到这份档案，不再新建。
      </Typography.Paragraph>
    );
  }
  const asksConsent = !lead.consentGuardian && needsGuardianConsent(lead.birthday, today);
  return (
    <>
      {students.length === 0 ? (
        <Typography.Paragraph>将用已登记的孩子和家长信息建立学员档案。</Typography.Paragraph>
      ) : (
        <Field name="studentId" label="已有电话相同的学员，是同一个孩子吗？">
          <Radio.Group
            vertical
            options={[
              { value: '', label: `不是，为${lead.name}新建档案` },
              ...students.map(({ id, name }) => ({
                value: id,
                label: `就是${name}，用已有的档案`,
              })),
            ]}
          />
        </Field>
      )}
      {asksConsent && !chosenId && (
        <>
          <Field name="consentGuardian" label="监护人同意">
            <Input autoFocus placeholder="已同意的监护人姓名" />
          </Field>
          <Typography.Paragraph type="secondary">
            保存未满 14 周岁儿童的信息，须征得监护人同意。暂时不填，档案会标为“待补签”。
          </Typography.Paragraph>
        </>
      )}
    </>
  );
}

interface Props extends LeadDialogProps {
  /** For a sign-up that is open already; otherwise a new one is opened. */
  onConverted?: (studentId: string) => void;
}

export function ConvertDialog({ lead, onConverted, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const canCharge = useCan('charge:add');

  function onDone({ studentId, clazzId }: ResultOf<typeof leads.convert>): void {
    onClose();
    if (onConverted) onConverted(studentId);
    else if (canCharge) void navigate(paths.signUp(signUpPreset(studentId, clazzId)));
  }

  return (
    <FormDialog
      title={`转为正式学员：${lead.name}`}
      width={540}
      submitText={canCharge ? '转正并报名缴费' : '转正'}
      endpoint={leads.convert}
      initialValues={{ id: lead.id, studentId: '' }}
      onDone={onDone}
      onClose={onClose}
    >
      <WhichStudent lead={lead} />
    </FormDialog>
  );
}
