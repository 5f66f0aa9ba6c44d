import { Checkbox, Form, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { FieldError, formatYuan, labelOf, toFen, toYuan, type InputOf } from '@shared/platform';
import {
  RECENT_REFUND_DAYS,
  refundCauses,
  refunds,
  unitNames,
  type RefundPreview,
} from '@shared/money';
import { useRead } from '@kit/api';
import { Dialog, MoneyInput, numberIn, NumberInput, optionsOf, useCan } from '@kit/controls';
import { Failed, Note } from '@kit/display';
import { Field, FormDialog, useHoldForm } from '@kit/form';
import { counted } from '../entitlements/describe';
import { BusinessDayNote } from '../orders/BusinessDayNote';
import { less, Sums, type SumLine } from '../orders/QuoteSummary';
import { PayMethodSelect, usePayMethods } from '../pay-accounts/pay-methods';
import { useShowSlip } from './SlipButton';

/** What to refund, and any terms that are settled already. */
export type RefundDraft = Partial<InputOf<typeof refunds.add>>;

/** The amount is read here, so that tidying it on leaving its field asks for no new preview. */
function termsOf({
  reason,
  quitsClass,
  deductAmount,
  lessonNumber,
  amount,
  ...terms
}: RefundDraft): RefundDraft {
  return {
    ...terms,
    deductAmount: numberIn(deductAmount),
    lessonNumber: numberIn(lessonNumber),
    amount: numberIn(amount),
  };
}

function Arithmetic(preview: RefundPreview): ReactNode {
  const { chargeId, kind, residueAmount, keptAmount } = preview;
  const methods = usePayMethods();
  const kept = toYuan(
    toFen(preview.residueLessonNumber ?? 0) - toFen(preview.returnedLessonNumber ?? 0),
  );
  const goneAmount = toYuan(
    toFen(preview.practicalAmount) - toFen(preview.coursePastAmount) - toFen(residueAmount),
  );
  return (
    <Sums
      lines={[
        chargeId !== null && [
          `已缴学费（${counted(kind, preview.lessonNumber)}）`,
          formatYuan(preview.practicalAmount),
        ],
        chargeId !== null && [
          `已${kind === 'timeCard' ? '过' : '上'} ${counted(kind, preview.pastNumber)}`,
          less(formatYuan(preview.coursePastAmount)),
        ],
        goneAmount > 0 && ['此前已退或转出', less(formatYuan(goneAmount))],
        residueAmount < 0
          ? ['退费后仍欠', formatYuan(-residueAmount), 'uneven']
          : [
              chargeId ? `剩余 ${counted(kind, preview.residueLessonNumber)}` : '账户余额',
              formatYuan(residueAmount),
            ],
        (kept > 0 || keptAmount > 0) && [
          chargeId ? `留下 ${counted(kind, kept)}` : '留下',
          less(formatYuan(keptAmount)),
        ],
        ['扣除', less(formatYuan(preview.deductAmount))],
        ['应退', formatYuan(preview.actualAmount), 'due'],
        ...preview.payments.map(({ payMethod, amount }): SumLine => [
          `退回${labelOf(methods, payMethod)}`,
          formatYuan(amount),
        ]),
      ]}
    />
  );
}

function aboutApproval(preview: RefundPreview): string | false {
  const { request, needsApproval, recentAmount, dueDate } = preview;
  const asked = request && `${formatYuan(request.actualAmount)} 元的退费申请`;
  if (request?.status === 'pending')
    return `${asked}还在等审批${needsApproval ? '，批准后再来退款' : '；现在退款，申请随之结束'}`;
  if (!needsApproval) return false;
  const why = request
    ? `超过了已批准的 ${asked}`
    : recentAmount > 0
      ? `这个家庭 ${RECENT_REFUND_DAYS} 天内已退过 ${formatYuan(recentAmount)} 元，合计金额较大`
      : '金额较大';
  return `${why}，须校长或财务批准后再退款，最迟 ${dueDate} 退完`;
}

function aboutDebts(preview: RefundPreview): string {
  const { cancelledArrearsAmount, otherArrearsAmount, unpaidLessonNumber } = preview;
  return [
    cancelledArrearsAmount > 0 && `没上的课所欠的 ${formatYuan(cancelledArrearsAmount)} 元随之取消`,
    otherArrearsAmount > 0 && `该学员的其他收费还欠 ${formatYuan(otherArrearsAmount)} 元`,
    unpaidLessonNumber > 0 && `有 ${unpaidLessonNumber} 节课已上未缴`,
  ]
    .filter(Boolean)
    .join('；');
}

function Notes(preview: RefundPreview): ReactNode {
  if (preview.whyBlocked) return <Note type="error" title={preview.whyBlocked} />;
  return [aboutApproval(preview), aboutDebts(preview), ...preview.warnings].map(
    (note) => note && <Note key={note} type="warning" title={note} />,
  );
}

/** A request under way has settled the terms, and whether the child leaves the class. */
function openingOf(preview: RefundPreview, draft: RefundDraft, canQuit: boolean): RefundDraft {
  if (preview.request) {
    const { cause, reason, lessonNumber, deductAmount, actualAmount, payMethod } = preview.request;
    return {
      ...draft,
      cause,
      reason,
      deductAmount,
      ...(preview.chargeId
        ? { lessonNumber }
        : { amount: toYuan(toFen(actualAmount) + toFen(deductAmount)) }),
      payMethod: payMethod === preview.payMethod ? undefined : payMethod,
      quitsClass: false,
    };
  }
  const quitsClass = preview.isInClass && canQuit && preview.otherLessonNumber === 0;
  return { cause: 'family', quitsClass, ...draft };
}

function RefundFields({
  preview,
  isStale,
  fault,
}: {
  preview: RefundPreview;
  isStale: boolean;
  fault?: FieldError;
}): ReactNode {
  const canQuit = useCan('clazz:quit');
  const isPart =
    Boolean(Form.useWatch('lessonNumber')) &&
    preview.returnedLessonNumber !== preview.residueLessonNumber;
  const complaintAt = (field: string): string | undefined =>
    fault?.path[0] === field ? fault.message : undefined;
  useHoldForm(isStale ? '正在计算应退金额，请核对后再提交' : undefined);
  return (
    <>
      <div className="wide order-dialog">
        <div className="form-grid" style={{ '--columns': 2 }}>
          <Field name="reason" label="退费说明" required span="wide">
            <Input autoFocus />
          </Field>
          {preview.kind ? (
            <Field name="lessonNumber" label="退多少" complaint={complaintAt('lessonNumber')}>
              <NumberInput
                suffix={unitNames[preview.kind]}
                placeholder={`全部 ${preview.residueLessonNumber}`}
              />
            </Field>
          ) : (
            <Field name="amount" label="退多少" complaint={complaintAt('amount')}>
              <MoneyInput placeholder={`全部 ${formatYuan(preview.residueAmount)}`} />
            </Field>
          )}
          <Field name="cause" label="退费原因">
            <Radio.Group options={optionsOf(refundCauses)} />
          </Field>
          <Field
            name="deductAmount"
            complaint={complaintAt('deductAmount')}
            label="扣除金额"
            tooltip="不填就按收费时的退费算法。"
          >
            <MoneyInput placeholder={formatYuan(preview.deductAmount)} />
          </Field>
          <Field name="payMethod" label="退款方式" complaint={complaintAt('payMethod')}>
            <PayMethodSelect
              allowClear
              placeholder="原路退回"
              schoolId={preview.schoolId}
              disabled={preview.actualAmount === 0}
            />
          </Field>
          {preview.isInClass && canQuit && !isPart && (
            <Form.Item className="wide" name="quitsClass" valuePropName="checked">
              <Checkbox>
                同时退出“{preview.className}”，空出名额
                {preview.otherLessonNumber > 0 && `（另有 ${preview.otherLessonNumber} 节课没上）`}
              </Checkbox>
            </Form.Item>
          )}
        </div>
        <Arithmetic {...preview} />
      </div>
      <Notes {...preview} />
      {!preview.needsApproval && <BusinessDayNote schoolId={preview.schoolId} />}
    </>
  );
}

export default function RefundDialog({
  draft,
  onClose,
}: {
  draft: RefundDraft;
  onClose: () => void;
}): ReactNode {
  const [terms, setTerms] = useState(termsOf(draft));
  const reading = useRead(refunds.preview, terms, { uncached: true, quiet: true });
  const { data: preview, failure } = reading;
  const showSlip = useShowSlip();
  const canQuit = useCan('clazz:quit');

  const [opening, setOpening] = useState<RefundDraft>();
  if (preview && !opening) {
    const first = openingOf(preview, draft, canQuit);
    setOpening(first);
    if (preview.request) setTerms(termsOf(first));
  }

  function onChanged(values: RefundDraft): void {
    const next = termsOf(values);
    if (refunds.preview.input.safeParse(next).success) setTerms(next);
  }

  if (!preview || !opening) {
    return (
      failure && (
        <Dialog title="退费" width={520} onClose={onClose}>
          <Failed failure={failure} onRetry={reading.refetch} />
        </Dialog>
      )
    );
  }
  return (
    <FormDialog
      title={`退费：${[preview.studentName, preview.className ?? '账户余额'].join(' · ')}`}
      width={760}
      submitText={preview.needsApproval ? '提交审批' : '确认退费'}
      endpoint={refunds.add}
      isWaiting={preview.needsApproval && preview.request?.status === 'pending'}
      initialValues={opening}
      toInput={(values) => ({
        ...values,
        actualAmount: preview.actualAmount,
        // A child with lessons left stays in the class.
        quitsClass:
          values['quitsClass'] && preview.returnedLessonNumber === preview.residueLessonNumber,
      })}
      findFaults={() => failure?.fieldErrors ?? []}
      onValues={onChanged}
      onFailure={reading.refetch}
      onDone={({ id }) => {
        onClose();
        if (id) showSlip(id);
      }}
      onClose={onClose}
    >
      <RefundFields
        preview={preview}
        isStale={reading.isFetching}
        fault={failure?.fieldErrors?.[0]}
      />
    </FormDialog>
  );
}
