import { sql } from 'kysely';
import { everyCampus, findRows, foresee, Refusal, type Context } from '@server/platform';
import { noteInvitations } from '@server/notices';
import { duesOf, isUninvited, note, requirePair } from './standings';

async function withLinks({ db }: Context, studentIds: string[]): Promise<Set<string>> {
  const covered = await everyCampus(db)
    .selectFrom('student as child')
    .innerJoin('student as kin', 'kin.familyId', 'child.familyId')
    .innerJoin('guardian', 'guardian.studentId', 'kin.id')
    .innerJoin('familyLink', 'familyLink.guardianId', 'guardian.id')
    .select('child.id')
    .where('child.id', 'in', studentIds)
    .where(sql<boolean>`coalesce("familyLink"."studentId", child.id) = child.id`)
    .execute();
  return new Set(covered.map(({ id }) => id));
}

/** Each child is invited once. Those who have renewed or declined are not. */
export async function invite(
  { classIds }: { classIds: string[] },
  context: Context,
): Promise<void> {
  const pairs = [];
  for (const classId of classIds) pairs.push(await requirePair(context.db, classId));
  const uninvited = (await duesOf(context, pairs)).filter(isUninvited);
  const students = await findRows(
    context.db,
    'student',
    { id: uninvited.map(({ studentId }) => studentId) },
    ['id', 'name'],
  );
  const dues = uninvited.filter(({ studentId }) => students.some(({ id }) => id === studentId));
  if (dues.length === 0) throw new Refusal('这些班里没有还要邀请的学员');

  for (const due of dues) await note(context, due, { inviteTime: context.now });
  const toldCount = await noteInvitations(
    context,
    dues.map(({ studentId, pair }) => ({ studentId, classId: pair.classId })),
  );
  await foresee(context, async () => {
    const linked = await withLinks(
      context,
      students.map(({ id }) => id),
    );
    return [
      {
        title: '家长页会显示新班的时间、学费和名额保留的日期',
        affected: [
          { text: `邀请 ${students.length} 名学员` },
          {
            text:
              toldCount > 0
                ? `其中 ${toldCount} 人的家长会收到微信通知`
                : '不会有微信通知，请在班级群里提醒家长查看',
          },
        ],
      },
      {
        title: '这些学员的家长还没有家长页链接，看不到邀请',
        advice: '请打电话问，或在学员的“家庭”页发链接。',
        affected: students
          .filter(({ id }) => !linked.has(id))
          .map(({ id, name }) => ({ text: name, link: { to: 'student', id } })),
      },
    ];
  });
}
