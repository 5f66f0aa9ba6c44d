import { Form, Typography } from 'antd';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Class } from '@shared/teaching';
import { charges, type Proposal } from '@shared/money';
import type { Renewal } from '@shared/desk';
import { useRead } from '@kit/api';
import { numberIn, type Typed } from '@kit/controls';

const LESSONS = ['charge', 'lessonNumber'];

/** Whoever joins a class under way pays for the lessons that are left. */
export function forNewcomer({ lessonCount, heldLessonCount }: Class): number {
  return heldLessonCount < lessonCount ? lessonCount - heldLessonCount : lessonCount;
}

const isNewcomer = (proposal: Proposal): boolean =>
  !proposal.unpaidLessonNumber && !proposal.residueLessonNumber && !proposal.voidedLessonNumber;

function explain(proposal: Proposal): string {
  const { lessonNumber, unpaidLessonNumber, residueLessonNumber, voidedLessonNumber } = proposal;
  const facts = [
    voidedLessonNumber && `作废的那笔是 ${voidedLessonNumber} 节`,
    unpaidLessonNumber && `已上未缴 ${unpaidLessonNumber} 节`,
    `本班还有 ${proposal.comingLessonNumber} 节`,
    residueLessonNumber && `已买未上 ${residueLessonNumber} 节`,
  ].filter(Boolean);
  return `${facts.join('，')}：${lessonNumber > 0 ? `建议收 ${lessonNumber} 节` : '已经够上到结课'}。`;
}

interface Props {
  target: Class;
  studentId: string | undefined;
  /** Of a renewal, which has worked them out already. */
  repeated: Renewal['lessons'];
}

/** Fills in the lessons still to be bought, and says why. Give it a new key for each student and class. */
export function ProposedLessons({ target, studentId, repeated }: Props): ReactNode {
  const form = Form.useFormInstance();
  const place = studentId && !repeated ? { studentId, classId: target.id } : null;
  const { current: proposal } = useRead(charges.proposal, place, { uncached: true });

  const fillInAtOnce = useEffectEvent(() => {
    const { chargeMode, lessonNumber } = repeated ?? {
      ...target,
      lessonNumber: forNewcomer(target),
    };
    form.setFieldsValue({ charge: { chargeMode, lessonNumber } });
  });
  useEffect(() => fillInAtOnce(), []);

  // Only the first answer: a later one may count this form's own first try.
  const isAnswered = useRef(false);
  useEffect(() => {
    if (!proposal || isAnswered.current) return;
    isAnswered.current = true;
    const isUntouched = numberIn(form.getFieldValue(LESSONS) as Typed) === forNewcomer(target);
    const lessons = proposal.lessonNumber || (isNewcomer(proposal) ? forNewcomer(target) : null);
    if (isUntouched) form.setFieldValue(LESSONS, lessons);
  }, [form, proposal, target]);

  return (
    proposal &&
    !isNewcomer(proposal) && (
      <Typography.Text className="wide" type="secondary">
        {explain(proposal)}
      </Typography.Text>
    )
  );
}
