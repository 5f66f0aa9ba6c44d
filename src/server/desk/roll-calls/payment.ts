import { scaleOf, whyNotUsable, type Draw, type Entitlement } from '@shared/money';
import { LessonPayment } from '@shared/desk';
import { isCurrent } from '@server/money';

/** `held` are all that are for the lesson, oldest first, as they are before any lesson to come. */
function whyNonePays(held: readonly Entitlement[], day: string): string {
  const open = held.filter(({ status }) => status === 'open');
  const current = open.filter((charge) => isCurrent(charge, day));
  const reasons = (current.length > 0 ? current : open.slice(-1)).map((charge) => {
    const name = charge.kind === 'class' ? '本班的课' : `“${charge.name}”`;
    const ifUsable = charge.weeklyCap ? `每周限 ${charge.weeklyCap} 次，已排满` : '剩余的课时不够';
    return name + (whyNotUsable(charge, day) ?? ifUsable);
  });
  return reasons.join('；') || '没有可用的课节、课时包或时段卡';
}

export function paymentOf(
  draws: readonly Draw[],
  held: readonly Entitlement[],
  day: string,
): LessonPayment {
  return {
    draws: draws.map(({ charge: { id, kind, name }, size }) => ({
      id,
      kind,
      name,
      lessonNumber: size / scaleOf(kind),
    })),
    whyUnpaid: draws.length > 0 ? null : whyNonePays(held, day),
  };
}
