import { Button, Flex, Form, Input } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { formatFen, labels, toFen, type Fen } from '@shared/platform';
import { excessesOf, moneyRules, priceOfGoods, type NamedDiscount } from '@shared/money';
import { useRead } from '@kit/api';
import { CodeSelect, MoneyInput, numberIn, NumberInput } from '@kit/controls';
import { Note } from '@kit/display';
import { Field } from '@kit/form';
import { describeDiscount } from '../discounts/describe';
import { BusinessDayNote } from './BusinessDayNote';
import { ChangedPrice } from './ChangedFigure';
import { PaymentLines } from './OrderLines';
import { basketOf, quoteOf, type OrderValues, type Pricing } from './order-form';
import { useFollowing, useOrder } from './use-order';

interface OffersProps {
  offers: readonly NamedDiscount[];
  value?: string[];
  onChange?: (ids: string[]) => void;
}

function Offers({ offers, value = [], onChange }: OffersProps): ReactNode {
  return (
    <Flex wrap gap={8} role="group" aria-label="优惠方案">
      {offers.map((offer) => {
        const isOn = value.includes(offer.id);
        return (
          <Button
            key={offer.id}
            size="small"
            aria-pressed={isOn}
            color={isOn ? 'primary' : 'default'}
            variant={isOn ? 'solid' : 'dashed'}
            title={describeDiscount(offer)}
            onClick={() =>
              onChange?.(isOn ? value.filter((id) => id !== offer.id) : [...value, offer.id])
            }
          >
            {offer.name}
          </Button>
        );
      })}
    </Flex>
  );
}

function Excesses({ pricing }: { pricing: Pricing }): ReactNode {
  const order = useOrder();
  const { data: rules } = useRead(moneyRules.get, {});
  if (!rules) return null;
  const { lines, discounts } = basketOf(order, pricing);
  const prepaid = lines.flatMap((line, at) =>
    line.kind === 'goods' || line.kind === 'fee'
      ? []
      : {
          ...line.extent,
          studentId: line.studentId,
          amount: priceOfGoods(line) - (discounts[at] ?? 0),
        },
  );
  const excesses = excessesOf(prepaid, { ...rules, maxAmount: toFen(rules.maxAmount) });
  return (
    excesses.length > 0 && (
      <>
        <Note type="warning" title={`${excesses.join('；')}。`} />
        <Field
          name={['charge', 'overrideReason']}
          label="超限原因"
          span="wide"
          required={rules.needsOverride}
          placeholder={rules.needsOverride ? '须由校长办理' : '可以不填'}
        />
      </>
    )
  );
}

/** The lessons and their price, for a grid of four columns. */
export function LessonFields({
  pricing,
  autoFocus,
  hasLessons = true,
}: {
  pricing: Pricing;
  autoFocus?: boolean;
  /** False for an order that buys none of its first class. */
  hasLessons?: boolean;
}): ReactNode {
  const hasDiscount = Boolean(numberIn(useOrder().discountAmount));
  return (
    <>
      {hasLessons && (
        <>
          <Field name={['charge', 'lessonNumber']} label="课节数（含赠送）" required>
            <NumberInput suffix="节" autoFocus={autoFocus} />
          </Field>
          <Field name={['charge', 'chargeMode']} label="收费方式" required>
            <CodeSelect known={labels.chargeMode} />
          </Field>
        </>
      )}
      <Field name={['charge', 'discountAmount']} label="优惠金额" as={MoneyInput} />
      <Field name={['charge', 'discountReason']} label="优惠原因" required={hasDiscount}>
        <Input disabled={!hasDiscount} />
      </Field>
      {pricing.offers.length > 0 && (
        <Field name={['charge', 'discountIds']} span="wide">
          <Offers offers={pricing.offers} />
        </Field>
      )}
      <Excesses pricing={pricing} />
    </>
  );
}

/** Uses as much as it can, until the clerk types otherwise. Mount it only while there is credit. */
export function CreditLine({
  path,
  available,
  tuition,
}: {
  path: string[];
  available: Fen;
  tuition: Fen;
}): ReactNode {
  const form = Form.useFormInstance();
  const stopFollowing = useFollowing(path, Math.min(available, tuition));
  const name = path.join('.');
  useEffect(() => () => form.setFieldValue(name.split('.'), undefined), [form, name]);
  return (
    <section className="form-lines" aria-label="余额">
      <strong>余额</strong>
      <div className="form-grid" style={{ '--columns': 4 }}>
        <span className="order-hint">可用 {formatFen(available)}，抵</span>
        <Field name={path}>
          <MoneyInput aria-label="余额抵扣" onChange={stopFollowing} />
        </Field>
      </div>
    </section>
  );
}

export interface PaymentProps {
  pricing: Pricing;
  credit: Fen;
  /** Owed already, and not asked for now unless the clerk types it. */
  deferred?: Fen;
}

/** How the form's `charge` is paid: by `credit` first, if there is any. */
export function Payment({ pricing, credit, deferred = 0 }: PaymentProps): ReactNode {
  const form = Form.useFormInstance();
  const { dueAmount, storedAmount, creditAmount } = quoteOf(useOrder(), pricing);
  return (
    <>
      <ChangedPrice pricing={pricing} />
      {credit > 0 && (
        <CreditLine
          path={['charge', 'creditAmount']}
          available={credit}
          tuition={dueAmount - storedAmount}
        />
      )}
      <PaymentLines
        path={['charge', 'payments']}
        schoolId={pricing.schoolId}
        dueAmount={dueAmount - creditAmount - deferred}
        leftToPay={() =>
          quoteOf(form.getFieldValue('charge') as OrderValues, pricing).arrearsAmount
        }
      />
      {pricing.schoolId && <BusinessDayNote schoolId={pricing.schoolId} />}
    </>
  );
}
