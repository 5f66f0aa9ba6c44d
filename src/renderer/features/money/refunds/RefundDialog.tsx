import { Checkbox, Form, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatYuan, labels, type InputOf } from '@shared/platform';
import { RECENT_REFUND_DAYS, refundCauses, refunds, type RefundPreview } from '@shared/money';
import { useRead } from '@kit/api';
import { CodeSelect, Dialog, MoneyInput, numberIn, optionsOf, useCan } from '@kit/controls';
import { Failed, Note } from '@kit/display';
import { Field, FormDialog, useHoldForm } from '@kit/form';
import { BusinessDayNote } from '../orders/BusinessDayNote';
import { less, Sums } from '../orders/QuoteSummary';
import { useShowSlip } from './SlipButton';

/** What to refund, and any terms that are settled already. */
export type RefundDraft = Partial<InputOf<typeof refunds.add>>;

/** The amount is read here, so that tidying it on leaving its field asks for no new preview. */
function termsOf({ reason, quitsClass, deductAmount, ...terms }: RefundDraft): RefundDraft {
  return { ...terms, deductAmount: numberIn(deductAmount) };
}

function Arithmetic(preview: RefundPreview): ReactNode {
  const { chargeId, residueAmount } = preview;
  return (
    <Sums
      lines={[
        chargeId !== null && [
          `已缴学费（${preview.lessonNumber} 节）`,
          formatYuan(preview.practicalAmount),
        ],
        chargeId !== null && [
          `已上 ${preview.pastNumber} 节`,
          less(formatYuan(preview.coursePastAmount)),
        ],
        residueAmount < 0
          ? ['退费后仍欠', formatYuan(-residueAmount), 'uneven']
          : [
              chargeId ? `剩余 ${preview.residueLessonNumber} 节` : '账户余额',
              formatYuan(residueAmount),
            ],
        ['扣除', less(formatYuan(preview.deductAmount))],
        ['应退', formatYuan(preview.actualAmount), 'due'],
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
    const { cause, reason, deductAmount, payMethod } = preview.request;
    return { ...draft, cause, reason, deductAmount, payMethod, quitsClass: false };
  }
  const quitsClass = preview.isInClass && canQuit && preview.otherLessonNumber === 0;
  return { cause: 'family', payMethod: preview.payMethod, quitsClass, ...draft };
}

function RefundFields({
  preview,
  isStale,
  fault,
}: {
  preview: RefundPreview;
  isStale: boolean;
  fault?: string;
}): ReactNode {
  const canQuit = useCan('clazz:quit');
  useHoldForm(isStale ? '正在计算应退金额，请核对后再提交' : undefined);
  return (
    <>
      <div className="wide order-dialog">
        <div className="form-grid" style={{ '--columns': 2 }}>
          <Field name="reason" label="退费说明" required span="wide">
            <Input autoFocus />
          </Field>
          <Field name="cause" label="退费原因" span="wide">
            <Radio.Group options={optionsOf(refundCauses)} />
          </Field>
          <Field
            name="deductAmount"
            complaint={fault}
            label="扣除金额"
            tooltip="不填就按收费时的退费算法。"
          >
            <MoneyInput placeholder={formatYuan(preview.deductAmount)} />
          </Field>
          <Field name="payMethod" label="退款方式">
            <CodeSelect known={labels.payMethod} disabled={preview.actualAmount === 0} />
          </Field>
          {preview.isInClass && canQuit && (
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
      toInput={(values) => ({ ...values, actualAmount: preview.actualAmount })}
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
        fault={failure?.fieldErrors?.[0]?.message}
      />
    </FormDialog>
  );
}
