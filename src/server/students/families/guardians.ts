import { isMaskedPhone, restorePhones } from '@shared/platform';
import { describeGuardian, type guardians } from '@shared/students';
import {
  everyCampus,
  findRow,
  Refusal,
  updateRecord,
  type Context,
  type Db,
  type Handlers,
  type Tables,
} from '@server/platform';
import { studentView, type StudentRow } from '../records/view';
import {
  completed,
  isSamePerson,
  withChange,
  withGuardian,
  type Home,
  type Person,
} from './household';
import { familyOf } from './members';
import { foreseeRecords, requireMember } from './regroup';
import {
  GUARDIAN,
  guardiansOf,
  homeOf,
  idsOf,
  saveHomes,
  visibleAmong,
  type StoredHome,
} from './store';

interface Found {
  guardian: Tables['guardian'];
  home: StoredHome;
  child: StudentRow;
}

/** A guardian is in reach of whoever can see one of the children. */
export async function requireGuardian(db: Db, id: string): Promise<Found> {
  const stored = await findRow(everyCampus(db), 'guardian', { id }, ['studentId']);
  const home = await homeOf(db, stored?.studentId ?? '');
  const child = await studentView(db)
    .where('student.id', 'in', ['', ...idsOf(home)])
    .orderBy('student.id')
    .executeTakeFirst();
  const guardian = home.guardians.find((one) => one.id === id);
  if (!guardian || !child) throw Refusal.missing(GUARDIAN.label);
  return { guardian, home, child };
}

function checked({
  relation,
  name = null,
  phone = null,
}: Partial<Person> & Pick<Person, 'relation'>): Person {
  if (!name && !phone) throw Refusal.at('name', '请填写家长的姓名或电话');
  if (isMaskedPhone(phone ?? '')) throw Refusal.at('phone', '请输入完整的电话号码');
  return { relation, name, phone };
}

async function save(context: Context, child: StudentRow, before: Home, after: Home): Promise<void> {
  if (after.children.some(({ phone }) => !phone))
    throw Refusal.at('phone', '这是家里唯一的电话，请先添加另一位有电话的家长');
  const own: Context = { ...context, changes: [] };
  // The child with whom a guardian is stored may be one whom the log's reader cannot see.
  const filed = (side: object | null): object | null => side && { ...side, studentId: child.id };
  const changes = (await saveHomes(own, before, completed(after))).map((change) => ({
    ...change,
    campusId: child.schoolId,
    before: filed(change.before),
    after: filed(change.after),
  }));
  context.changes.push(...changes, ...own.changes);
  // An only child's record is plainly the one being edited, unless another number is to be rung.
  const isOnly = (await visibleAmong(context.db, before.children)).length === 1;
  const isRedirected = after.guardians.length < before.guardians.length;
  if (!isOnly || isRedirected) await foreseeRecords(context, before, after.children);
}

/** By what was saved, since it may have turned out to be somebody whom the family has. */
async function savedAs(db: Db, child: StudentRow, person: Person): Promise<Tables['guardian']> {
  const saved = (await guardiansOf(db, await familyOf(db, child.id))).find((one) =>
    isSamePerson(one, person),
  );
  if (!saved) throw Refusal.missing(GUARDIAN.label);
  return saved;
}

export const guardianHandlers = {
  get: async ({ id }, { db }) => (await requireGuardian(db, id)).guardian,

  async add({ studentId, ...fields }, context) {
    const child = await requireMember(context.db, studentId);
    const [home, person] = [await homeOf(context.db, studentId), checked(fields)];
    const known = home.guardians.find((one) => one.name && isSamePerson(one, person));
    if (known && (known.phone || !person.phone))
      throw Refusal.at('name', `家里已经有${describeGuardian(known)}了`);
    await save(context, child, home, withGuardian(home, { ...person, studentId }));
    return savedAs(context.db, child, person);
  },

  async edit({ id, version, ...sent }, context) {
    const { guardian, home, child } = await requireGuardian(context.db, id);
    // Writes nothing, and refuses an older version.
    await updateRecord({ ...context, db: everyCampus(context.db) }, GUARDIAN, { id, version }, {});
    const { phone, ...fields } = { ...guardian, ...sent };
    const person = checked({
      ...fields,
      phone: phone && restorePhones(phone, guardian.phone ?? ''),
    });
    await save(context, child, home, withChange(home, guardian, person));
    return savedAs(context.db, child, person);
  },

  async remove({ id }, context) {
    const { guardian, home, child } = await requireGuardian(context.db, id);
    await save(context, child, home, withChange(home, guardian));
  },
} satisfies Handlers<typeof guardians>;
