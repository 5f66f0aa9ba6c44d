import { Button, Card } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { classes, type Class } from '@shared/teaching';
import { charges } from '@shared/money';
import { enrolments } from '@shared/desk';
import { confirmDiscard, feedback } from '@base/feedback';
import { useRead } from '@kit/api';
import { numberIn, useCan } from '@kit/controls';
import { Hint } from '@kit/display';
import { advanceOnEnter, CommandForm, Field, useCommandForm } from '@kit/form';
import { chord, useToday } from '@kit/hooks';
import { SeatField } from '@features/teaching';
import {
  emptyOrder,
  faultsOf,
  GoodsLines,
  LessonFields,
  Payment,
  QuoteSummary,
  useCredit,
  useOrder,
  usePricing,
} from '@features/money';
import { ClassChoice, useJoinedClasses } from './ClassChoice';
import { ProposedLessons } from './ProposedLessons';
import { StudentChoice } from './StudentChoice';
import { NEW_STUDENT, toSignUp, usualGoods, type SignUpValues } from './sign-up-form';
import './sign-up.css';

type Preset = Pick<SignUpValues, 'studentId' | 'classId'>;

interface Props {
  preset: Preset;
  onDone: (receiptId: string | null) => void;
  onClear: () => void;
}

export function SignUpForm({ preset, onDone, onClear }: Props): ReactNode {
  const [{ studentId, classId }, setChosen] = useState(preset);
  const knownStudentId = studentId === NEW_STUDENT ? undefined : studentId;
  // The row that was picked serves at once, so that the next key lands on a form already filled in.
  const [picked, setPicked] = useState<Class>();
  const target = useRead(classes.get, classId ? { id: classId } : null).current ?? picked;
  const pricing = usePricing(target);
  const credit = useCredit(knownStudentId, target?.schoolId);
  const joinedIds = useJoinedClasses(knownStudentId);
  const canSeeFees = useCan(charges.list.access);
  const earlierQuery =
    canSeeFees && knownStudentId && classId
      ? { studentId: knownStudentId, classId, status: 'open', pageSize: 1 }
      : null;
  const earlierCharge = useRead(charges.list, earlierQuery).current?.records[0];
  // Once sent, a form says the same on every retry, though its first try may have made a charge.
  const [renewalAsSent, setRenewalAsSent] = useState<boolean>();
  const isRenewal = renewalAsSent ?? Boolean(earlierCharge);

  const state = useCommandForm<typeof enrolments.signUp, SignUpValues>({
    endpoint: enrolments.signUp,
    initialValues: { ...preset, charge: emptyOrder },
    toInput: (values) => toSignUp(values, pricing, isRenewal),
    findFaults: (values) => faultsOf(values.charge, pricing),
    confirmFirst: confirmIfUnusual,
    onDone: ({ receiptId }) => onDone(receiptId),
    onFailure: ({ kind }) => kind === 'refused' || setRenewalAsSent(isRenewal),
  });
  const { form } = state;
  const today = useToday();
  const charge = useOrder(form);

  const fillIn = useEffectEvent((usual: (chosen: Class) => Partial<SignUpValues['charge']>) => {
    if (target) form.setFieldsValue({ charge: usual(target) });
  });
  // Whoever renews has the book already.
  useEffect(
    () => fillIn((chosen) => ({ goods: isRenewal ? [] : usualGoods(chosen) })),
    [target?.id, isRenewal],
  );

  /** A charge is hard to undo, so the two likeliest slips are put to the clerk first. */
  async function confirmIfUnusual(): Promise<boolean> {
    const lessons = numberIn(charge.lessonNumber) ?? 0;
    const doubts = [
      isRenewal &&
        earlierCharge?.chargeTime.startsWith(today) &&
        `该学员今天已为这个班缴过费（${earlierCharge.serialNumber}）。`,
      target &&
        lessons > target.lessonCount &&
        `这个班一共 ${target.lessonCount} 节课，本次要收 ${lessons} 节。`,
    ].filter((doubt) => typeof doubt === 'string');
    if (doubts.length === 0) return true;
    return feedback.confirm({
      title: '确定要收这笔费用吗？',
      content: doubts.join(''),
      okText: '仍然收费',
      cancelText: '再看看',
      focusable: { autoFocusButton: 'cancel' },
    });
  }

  function choose(changes: Preset): void {
    setChosen((chosen) => ({ ...chosen, ...changes }));
    setRenewalAsSent(undefined);
  }

  async function clear(): Promise<void> {
    if (!state.isDirty || (await confirmDiscard('清空'))) onClear();
  }

  return (
    <CommandForm state={state} onKeyDownCapture={advanceOnEnter}>
      <div className="sign-up">
        <Card size="small">
          <div className="form-grid" style={{ '--columns': 4 }}>
            <StudentChoice
              studentId={studentId}
              autoFocus={!preset.studentId}
              onChosen={(id) => choose({ studentId: id })}
            />
            <ClassChoice
              joinedIds={joinedIds ?? []}
              target={target}
              earlierCharge={isRenewal ? earlierCharge : undefined}
              autoFocus={Boolean(preset.studentId) && !preset.classId}
              onChosen={(row) => {
                setPicked(row);
                form.setFieldValue('seatId', undefined);
                choose({ classId: row.id });
              }}
            />
            {target && (
              <ProposedLessons
                key={`${target.id} ${knownStudentId}`}
                target={target}
                studentId={knownStudentId}
              />
            )}
            <LessonFields
              pricing={pricing}
              autoFocus={Boolean(preset.studentId && preset.classId)}
            />
          </div>
          <GoodsLines />
          <Payment pricing={pricing} credit={credit} />
        </Card>

        <Card size="small" className="sign-up-total">
          <QuoteSummary pricing={pricing} />
          {target?.seatTemplateId && (
            <Field name="seatId" label="座位">
              <SeatField target={target} studentId={knownStudentId} />
            </Field>
          )}
          <Field name={['charge', 'remark']} label="收据备注" />
          <div className="stack">
            <Button type="primary" size="large" htmlType="submit" loading={state.isBusy}>
              {isRenewal ? '确认续费' : '确认收费'}
            </Button>
            <Button disabled={state.isBusy} onClick={() => void clear()}>
              清空
            </Button>
            <Hint>Enter 到下一项，{chord('Enter')} 确认</Hint>
          </div>
        </Card>
      </div>
    </CommandForm>
  );
}
