// Which child a row of a sheet means.
import { chunk } from 'es-toolkit';
import { groupedBy } from '@shared/platform';
import {
  asSeenBy,
  FAMILY_PHONES,
  phonesOf,
  Refusal,
  rowsWith,
  type Caller,
  type Context,
} from '@server/platform';
import { meaningsOfNumber } from '../records/numbers';
import { withOtherPhones } from '../records/other-phones';

export interface NamedChild {
  id: string;
  name: string;
  no: string | undefined;
  campusId: string;
  /** As the caller sees them, or an import would be a way to guess at hidden digits. */
  phones: string[];
}

export type Naming = Partial<Record<'studentNo' | 'phone' | 'schoolId', string | null>>;

const NAMES_AT_ONCE = 1000;

export async function childrenNamed(
  { db, caller }: Context,
  names: Iterable<string>,
): Promise<NamedChild[]> {
  const children = [];
  for (const name of chunk([...new Set(names)], NAMES_AT_ONCE)) {
    const found = await rowsWith(db, 'student', { name })
      .select(['id', 'name', 'no', 'campusId', ...FAMILY_PHONES])
      .where('anonymiseTime', 'is', null)
      .execute();
    for (const child of await withOtherPhones(db, found))
      children.push({ ...child, phones: phonesOf(child).map((phone) => asSeenBy(caller, phone)) });
  }
  return children;
}

/** Those of the namesakes whom the row could mean. One who has no phone yet may have any. */
export function meantAmong<Child extends NamedChild>(
  namesakes: readonly Child[],
  { studentNo, phone, schoolId }: Naming,
  caller: Caller,
): Child[] {
  const numbers = studentNo ? meaningsOfNumber(studentNo) : [];
  const numbered = namesakes.filter(({ no = '' }) => numbers.includes(no));
  if (numbered.length > 0) return numbered;
  const possible = studentNo ? namesakes.filter(({ no }) => !no) : [...namesakes];
  const local = (children: Child[]): Child[] =>
    children.filter(({ campusId }) => !schoolId || campusId === schoolId);
  if (!phone) return local(possible).length > 0 ? local(possible) : possible;
  const holders = possible.filter(({ phones }) => phones.includes(asSeenBy(caller, phone)));
  return holders.length > 0 ? holders : local(possible.filter(({ phones }) => phones.length === 0));
}

export function soleMeant(
  namesakes: readonly NamedChild[],
  naming: Naming,
  caller: Caller,
): NamedChild | Refusal {
  const [child, namesake] = meantAmong(namesakes, naming, caller);
  if (!child) return Refusal.at('studentName', '找不到这位学员，请核对学号和电话，或先建档');
  return namesake ? Refusal.at('studentName', '有重名的学员，请填上学号或电话') : child;
}

export type FindChild = (row: Naming & { studentName: string }) => NamedChild | Refusal;

/** Reads once for a whole batch. */
export async function childFinder(
  context: Context,
  rows: readonly { studentName: string }[],
): Promise<FindChild> {
  const children = await childrenNamed(
    context,
    rows.map(({ studentName }) => studentName),
  );
  const byName = groupedBy(children, ({ name }) => name);
  return (row) => soleMeant(byName.get(row.studentName) ?? [], row, context.caller);
}
