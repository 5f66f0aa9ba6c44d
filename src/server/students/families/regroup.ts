// Joining and parting families by hand, and what becomes of one when a child's record changes or goes.
import { TAIL_DIGITS } from '@shared/platform';
import { describeGuardian } from '@shared/students';
import {
  authorise,
  deleteRows,
  everyCampus,
  foresee,
  insertRows,
  newId,
  Refusal,
  requireRow,
  runHooks,
  updateRows,
  wordFor,
  type Context,
  type Db,
  type Tables,
  type Writer,
} from '@server/platform';
import { ANONYMISED } from '../records/standing';
import { studentView, type StudentRow } from '../records/view';
import {
  completed,
  parted,
  withEdit,
  withoutChild,
  withoutDropped,
  type Child,
  type Home,
} from './household';
import { familyOf } from './members';
import { changedColumns, homeOf, idsOf, saveHomes, visibleAmong } from './store';

const linkTo = ({ id }: Child): { to: 'student'; id: string } => ({ to: 'student', id });

export async function requireMember(db: Db, id: string, field = 'studentId'): Promise<StudentRow> {
  const student = await requireRow(db, studentView(db), id, '学员', field);
  if (student.anonymiseTime) throw Refusal.at(field, ANONYMISED);
  return student;
}

/** The one whom a student's form names as a sibling. */
export function requireSibling({ db, caller }: Context, id: string): Promise<StudentRow> {
  authorise(caller, 'student:family');
  return requireMember(db, id, 'siblingId');
}

const startFamily = (db: Db, ids: string[]): Promise<void> =>
  updateRows(everyCampus(db), 'student', { id: ids }, { familyId: newId() });

/** Names no sibling, since the log's reader may not see them. */
export function logMove({ changes }: Writer, student: StudentRow, familyChange: string): void {
  const after = { name: student.name, familyChange };
  changes.push({
    table: 'student',
    id: student.id,
    campusId: student.schoolId,
    before: null,
    after,
  });
}

export async function keepApart(db: Db, studentId: string, otherIds: string[]): Promise<void> {
  await insertRows(
    db,
    'notSibling',
    otherIds.map((otherId) => ({ id: newId(), studentId, otherId })),
  );
}

/** Puts all the children under one `familyId`, and forgets that any were said not to be siblings. */
async function unite(db: Db, oneId: string, otherId: string): Promise<Home> {
  const ids = [...(await familyOf(db, oneId)), ...(await familyOf(db, otherId))];
  await startFamily(db, ids);
  await deleteRows(db, 'notSibling', { studentId: ids, otherId: ids });
  return homeOf(db, oneId);
}

export async function joinFamilies(
  context: Context,
  student: StudentRow,
  sibling: StudentRow,
): Promise<void> {
  const { db } = context;
  if (student.id === sibling.id) throw Refusal.at('siblingId', '请选择另一位学员');
  if ((await familyOf(db, student.id)).includes(sibling.id))
    throw Refusal.at('siblingId', '他们已经是一家了');
  const both = await unite(db, student.id, sibling.id);
  await saveHomes(context, both, completed(both));
  for (const child of [student, sibling]) logMove(context, child, '关联了兄弟姐妹');
  await foresee(context, async () => ({
    title: '这些学员将成为一家，共用家长、账户余额和家庭共用的课时包',
    affected: (await visibleAmong(db, both.children)).map((child) => ({
      text: child.name,
      link: linkTo(child),
    })),
  }));
  await runHooks('familyJoined', context, idsOf(both));
}

export async function leaveFamily(context: Context, student: StudentRow): Promise<void> {
  const { db } = context;
  const home = await homeOf(db, student.id);
  const [left, gone] = parted(home, student);
  const siblings = await visibleAmong(db, left.children);
  if (siblings.length === 0) throw new Refusal(`${student.name}没有关联的兄弟姐妹`);
  await startFamily(db, [student.id]);
  await saveHomes(context, home, left, gone);
  await keepApart(db, student.id, idsOf(left));
  logMove(context, student, '移出了家庭');
  await foresee(context, () => [
    {
      title: `${student.name}将不再和这些学员共用家长、账户余额和课时包`,
      advice: '已经上过的课和已经用掉的余额不变。',
      affected: siblings.map((child) => ({ text: child.name, link: linkTo(child) })),
    },
    {
      title: `这些家长随${student.name}移出`,
      affected: gone.guardians.flatMap((one) => (one.id ? { text: describeGuardian(one) } : [])),
    },
  ]);
  await runHooks('familyParted', context, idsOf(home));
}

/** Says whose records change besides the one that the user is looking at. */
export function foreseeRecords(context: Context, before: Home, changed: Child[]): Promise<void> {
  return foresee(context, async () => ({
    title: '这些学员的档案会一起修改',
    affected: (await visibleAmong(context.db, changed)).flatMap((child) => {
      const labels = changedColumns(before, child).map((column) =>
        column === 'phone'
          ? `联系电话改为尾号 ${child.phone.slice(-TAIL_DIGITS)}`
          : wordFor(column)?.label,
      );
      const text = `${child.name}：${labels.join('、')}`;
      return labels.length > 0 ? { text, link: linkTo(child) } : [];
    }),
  }));
}

/** `before` is the family as it was until the student's own record was written. */
export async function followEdit(
  context: Context,
  before: Home,
  edited: StudentRow,
): Promise<void> {
  if (changedColumns(before, edited).length === 0) return;
  const after = withEdit(before, edited);
  await saveHomes(context, before, after);
  const siblings = after.children.filter(({ id }) => id !== edited.id);
  await foreseeRecords(context, before, siblings);
}

/** Before a record is deleted or anonymised. Gives the guardians who go with it. */
export async function dropFromFamily(writer: Writer, id: string): Promise<Tables['guardian'][]> {
  const home = await homeOf(writer.db, id);
  const left = withoutChild(home, id);
  await saveHomes(writer, home, left);
  await startFamily(writer.db, [id]);
  return home.guardians.filter((guardian) => !left.guardians.includes(guardian));
}

/**
 * Once the kept record has its merged details, and while the duplicate still exists. A parent or
 * phone that was passed over goes, unless a sibling has it.
 */
export async function mergeFamilies(
  context: Context,
  kept: Child,
  duplicate: { id: string },
): Promise<void> {
  const { db } = context;
  const both = await unite(db, kept.id, duplicate.id);
  await updateRows(db, 'notSibling', { otherId: duplicate.id }, { otherId: kept.id });
  const children = both.children.filter(({ id }) => id !== duplicate.id);
  const earlier = { ...both, children: [...both.children, kept] };
  const merged = completed(withoutDropped(earlier, { ...both, children }));
  await saveHomes(context, both, merged);
}
