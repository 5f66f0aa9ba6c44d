import { dayIn } from '@shared/platform';
import { openPlacesOf } from '@shared/teaching';
import {
  deleteRecords,
  foresee,
  insertRecord,
  Refusal,
  updateRecord,
  type Context,
} from '@server/platform';
import { refuseIfArchived } from '@server/students';
import { HELD_PLACE, requireClass, requireOpen } from '@server/teaching';
import { heldUntilOf, type Due } from './standings';

export type NamedDue = Due & { studentName: string };

/** Says whose turn on the waiting list that brings. */
export async function release(
  context: Context,
  classId: string,
  dues: readonly NamedDue[],
): Promise<void> {
  const held = dues.filter((due) => heldUntilOf(due, context.today));
  if (held.length === 0) return;
  await deleteRecords(
    context,
    HELD_PLACE,
    held.flatMap((due) => due.hold?.id ?? []),
  );
  context.pushes.push({
    campusId: held[0]?.pair.campusId ?? '',
    push: { cmd: 'seats', msgId: classId },
  });
  await foresee(context, async () => {
    const next = await context.db
      .selectFrom('waiting')
      .leftJoin('student', 'student.id', 'waiting.studentId')
      .select(['student.name', 'waiting.createTime'])
      .where('classId', '=', classId)
      .orderBy('waiting.id')
      .limit(openPlacesOf(await requireClass(context, classId)))
      .execute();
    return [
      {
        title: '为这些学员保留的名额和座位会放出来',
        affected: held.map(({ studentId: id, studentName }) => ({
          text: studentName,
          link: { to: 'student', id },
        })),
      },
      {
        title: '接下来轮到这些候补的学员',
        advice: '请按顺序联系家长。',
        affected: next.map(({ name, createTime }) => ({
          text: `${name ?? '一名学员'}：${dayIn(createTime)} 起候补`,
        })),
      },
    ];
  });
}

export async function hold(
  context: Context,
  classId: string,
  dues: readonly NamedDue[],
  lastDay: string,
): Promise<void> {
  const { today } = context;
  if (lastDay < today) throw Refusal.at('lastDay', '不能早于今天');
  const target = await requireClass(context, classId);
  requireOpen(target);
  const member = dues.find(({ joined }) => joined?.id === classId);
  if (member) throw new Refusal(`${member.studentName}已经续班，不用保留`);
  const wanted = dues.filter((due) => !heldUntilOf(due, today)).length;
  if (wanted > openPlacesOf(target))
    throw new Refusal(
      `“${target.className}”只剩 ${openPlacesOf(target)} 个空名额，不够再为 ${wanted} 人保留`,
    );

  for (const { studentId, hold: former } of dues) {
    await refuseIfArchived(context.unruled, studentId);
    if (former) await updateRecord(context, HELD_PLACE, { id: former.id }, { lastDay });
    else
      await insertRecord(context, 'heldPlace', {
        campusId: target.schoolId,
        classId,
        studentId,
        lastDay,
      });
  }
}
