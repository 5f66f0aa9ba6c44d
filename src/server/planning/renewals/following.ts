// A held place follows what its child does, so that none is kept for nobody.
import { openPlacesOf } from '@shared/teaching';
import {
  deleteRecords,
  findRow,
  foresee,
  insertRecord,
  rowsWith,
  type Context,
  type Tables,
} from '@server/platform';
import { HELD_PLACE, requireClass } from '@server/teaching';
import { duesOf, pairView } from './standings';

type Hold = Tables['heldPlace'];

const holdsOf = ({ unruled, today }: Context, studentId: string): Promise<Hold[]> =>
  rowsWith(unruled, 'heldPlace', { studentId })
    .selectAll()
    .where('lastDay', '>=', today)
    .orderBy('id')
    .execute();

async function nameOf({ db }: Context, classId: string): Promise<string> {
  const found = await findRow(db, 'class', { id: classId }, ['name']);
  return found ? `“${found.name}”` : '别的班';
}

async function giveUp(context: Context, hold: Hold, title: string): Promise<void> {
  const { id, campusId, classId, studentId } = hold;
  await deleteRecords({ ...context, db: context.unruled }, HELD_PLACE, [id]);
  context.pushes.push({ campusId, push: { cmd: 'seats', msgId: classId } });
  await foresee(context, async () => {
    const student = await findRow(context.db, 'student', { id: studentId }, ['name']);
    const text = `${student?.name ?? '一名学员'}：${await nameOf(context, classId)}`;
    return { title, affected: [{ text }] };
  });
}

/** With two places held, nobody knows which the other class stands for, and the desk must choose. */
export async function releaseOnRenewal(
  context: Context,
  studentId: string,
  classId: string,
): Promise<void> {
  const holds = await holdsOf(context, studentId);
  if (holds.length === 0) return;
  const pairs = await pairView(context.unruled)
    .where(
      'class.id',
      'in',
      holds.map((hold) => hold.classId),
    )
    .execute();
  const [renewed, another] = (await duesOf(context, pairs)).filter(
    (due) => due.studentId === studentId && due.joined?.id === classId,
  );
  if (renewed?.hold && !another)
    await giveUp(context, renewed.hold, '这样就算续了班，原先保留的名额和座位会放出来');
}

/** The place passes to the class that follows the child's new one, if that has room. */
export async function moveHolds(
  context: Context,
  studentId: string,
  { fromId, toId }: Record<'fromId' | 'toId', string>,
): Promise<void> {
  const unruled = { ...context, db: context.unruled };
  for (const hold of await holdsOf(context, studentId)) {
    const { classId, lastDay } = hold;
    const former = await pairView(unruled.db)
      .where('class.id', '=', classId)
      .where('nextClass.sourceId', '=', fromId)
      .executeTakeFirst();
    if (!former) continue;
    const pairs = await pairView(unruled.db)
      .where('nextClass.sourceId', '=', toId)
      .where('rollover.termId', '=', former.termId)
      .execute();
    const due = (await duesOf(context, pairs)).find((one) => one.studentId === studentId);
    const next = due && (await requireClass(unruled, due.pair.classId));
    if (next && !due.joined && !due.hold && openPlacesOf(next) > 0) {
      const moved = { campusId: next.schoolId, classId: next.id, studentId, lastDay };
      await insertRecord(unruled, 'heldPlace', moved);
      const title = `下学期的名额改在${await nameOf(context, next.id)}保留，原先的会放出来`;
      await giveUp(context, hold, title);
    } else await giveUp(context, hold, '转班后，原先为下学期保留的名额和座位会放出来');
  }
}
