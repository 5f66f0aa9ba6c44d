import type { ReactNode } from 'react';
import {
  familyRequestKinds,
  familyRequests,
  type FamilyRequest,
  type FamilyRequestKind,
} from '@shared/family';
import { paths } from '@base/addresses/paths';
import { DialogLink, PageButton } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, FormDialog, ReasonDialog } from '@kit/form';

const RING_FIRST = '捡到收据的人也能提交申请。请先打档案里原有的电话，向家长核实。';
const CAUTIONS: Partial<Record<FamilyRequestKind, string>> = {
  editContact: RING_FIRST,
  editCollector: RING_FIRST,
  giveConsent: '请先核实这个人是孩子的监护人。',
  renew: '这里不收费，只告诉家长已经办好。要收费请点“去续费”，收费后会自动答复。',
};

const describe = ({ studentName, kind, summary, particulars }: FamilyRequest): string =>
  `${studentName}，${familyRequestKinds[kind]}：${particulars ?? summary}`;

function ApprovalDialog({ request, verb }: { request: FamilyRequest; verb: string }): ReactNode {
  const { id, kind, note, whyDesk } = request;
  return (
    <FormDialog
      title={`${verb}家长的申请`}
      width={520}
      submitText={verb}
      endpoint={familyRequests.approve}
      initialValues={{ id }}
    >
      <Note title={describe(request)} description={note && `留言：${note}`} />
      <Note type="warning" title={CAUTIONS[kind] ?? whyDesk} />
      <Field name="answer" label="给家长的话" />
    </FormDialog>
  );
}

export function AnswerLinks(request: FamilyRequest): ReactNode {
  const { id, kind, studentId, chargeId, rollCallId } = request;
  const { access } = familyRequests.approve;
  const verb = kind === 'renew' ? '办结' : '同意';
  const refusal = (
    <ReasonDialog
      title="回绝家长的申请"
      submitText="回绝"
      endpoint={familyRequests.decline}
      input={{ id }}
    >
      {describe(request)}。家长会看到您写的原因。
    </ReasonDialog>
  );
  return (
    <>
      {chargeId && (
        <PageButton type="link" access="charge:add" to={paths.renewal({ studentId, chargeId })}>
          去续费
        </PageButton>
      )}
      {rollCallId ? (
        <PageButton
          type="link"
          access="rollCall:take"
          title="在点名里记为请假，这份申请就办好了"
          to={paths.rollCall(rollCallId)}
        >
          改点名
        </PageButton>
      ) : (
        <DialogLink access={access} dialog={<ApprovalDialog request={request} verb={verb} />}>
          {verb}
        </DialogLink>
      )}
      <DialogLink danger access={access} dialog={refusal}>
        回绝
      </DialogLink>
    </>
  );
}
