// A kiosk is a locked login with one call left to it. That call takes only a card, so nobody can look a child up.
import { checkIn } from '@shared/desk';
import {
  hasRow,
  Refusal,
  updateRows,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import { holderOf } from './door-notes';
import { addArrival } from './marking';
import { requireVisitor } from './visitors';

export async function startKiosk(
  _input: object,
  { db, caller, now, pushes }: Context,
): Promise<void> {
  const { tokenHash } = caller;
  await updateRows(db, 'session', { tokenHash }, { lockTime: now, isKiosk: 1 });
  pushes.push({ push: { cmd: 'locked' }, tokenHash });
}

export async function scanAtKiosk(
  { cardNo }: Parsed<typeof checkIn.kiosk>,
  context: Context,
): Promise<Produced<typeof checkIn.kiosk>> {
  const { db, caller } = context;
  if (
    caller.lockTime &&
    !(await hasRow(db, 'session', { tokenHash: caller.tokenHash, isKiosk: 1 }))
  )
    throw Refusal.forbidden();
  const studentId = await holderOf(db, cardNo);
  if (!studentId) throw new Refusal('不认识这张卡，请找前台');
  const { lessonAtHand: id } = await requireVisitor(context, studentId);
  if (!id) throw new Refusal('现在没有你的课，请找前台');
  const { name, isRepeat, lessons } = await addArrival({ id, studentId }, context);
  const {
    clazzName = '',
    classroomName = null,
    beginTime = '',
  } = lessons.find((lesson) => lesson.id === id) ?? {};
  return { name, isRepeat, clazzName, classroomName, beginTime };
}
