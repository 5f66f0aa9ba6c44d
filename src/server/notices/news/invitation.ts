import { findRow, hasRow, insertRows, newId, type Context } from '@server/platform';
import { hasPlace } from '@server/teaching';
import { timeFact } from '../sending/wording';
import { recipientsOf } from '../wechat/recipients';
import { byDay } from './hours';
import { switchedOn, type Teller } from './story';

/** Gives the number of children who have a parent to tell. */
export async function noteInvitations(
  { unruled: db, now, epochMs }: Context,
  invited: readonly Record<'studentId' | 'classId', string>[],
): Promise<number> {
  if ((await switchedOn(db, 'invitation')).length === 0) return 0;
  const recipients = await recipientsOf(
    db,
    invited.map(({ studentId }) => studentId),
  );
  const bound = new Set(recipients.map(({ studentId }) => studentId));
  const noted = { kind: 'invitation', dueTime: byDay(epochMs), createTime: now } as const;
  const news = invited
    .filter(({ studentId }) => bound.has(studentId))
    .map(({ studentId, classId }) => ({ ...noted, id: newId(), studentId, subjectId: classId }));
  await insertRows(db, 'news', news);
  return bound.size;
}

export const tellInvitation: Teller = async ({ db, today }, { studentId, subjectId: classId }) => {
  const target = await findRow(db, 'class', { id: classId });
  if (!target || (await hasPlace(db, classId, studentId))) return undefined;
  if (await hasRow(db, 'renewal', { classId, studentId, intention: 'leaving' })) return undefined;
  const hold = await findRow(db, 'heldPlace', { classId, studentId }, ['lastDay']);
  const time = timeFact(target.startDate, null);
  const detail =
    hold && hold.lastDay >= today ? `名额保留到${timeFact(hold.lastDay, null)}` : '欢迎续班';
  return {
    key: `invitation:${classId}`,
    campusId: target.campusId,
    classId,
    sentence: `${target.name}将于${time}开课，${detail}`,
    facts: [target.name, time, detail],
  };
};
