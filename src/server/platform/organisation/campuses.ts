import { isCampus, onlyCampusOf, OrgCategory, type Campus } from '@shared/platform';
import { worksAt, type Membership } from '../access/caller';
import type { Context } from '../calls/handler';
import { remembered } from '../calls/remembered';
import { nextNumber } from '../db/identifiers';
import { findRow, rowsWith } from '../db/queries/rows';
import type { Db, Tables } from '../db/tables';
import { Refusal } from '../http/refusal';
import { insertRecord, type Writer } from '../records/writes';

const HEAD_OFFICE_ORG_CODE = 'A01';
const CODES_PER_LETTER = 99;

export function headOfficeOf(db: Db): Promise<{ id: string; name: string } | undefined> {
  return findRow(db, 'department', { category: OrgCategory.headOffice }, ['id', 'name']);
}

export async function organisationNameOf(db: Db): Promise<string | null> {
  return (await headOfficeOf(db))?.name ?? null;
}

export function departmentOf(db: Db, id: string): Promise<Tables['department']> {
  return rowsWith(db, 'department', { id }).selectAll().executeTakeFirstOrThrow();
}

export function addHeadOffice(writer: Writer, name: string): Promise<string> {
  return insertRecord(writer, 'department', {
    name,
    category: OrgCategory.headOffice,
    orgCode: HEAD_OFFICE_ORG_CODE,
    code: '000',
  });
}

/** The codes of a new campus or department. */
export async function placeUnder(
  db: Db,
  parent: { id: string; orgCode: string },
  category: string,
): Promise<{ parentId: string; category: string; orgCode: string; code: string | null }> {
  const index = (await nextNumber(db, `under ${parent.orgCode}`)) - 1;
  // Three characters a level: A01 to A99, then B01.
  const letter = String.fromCodePoint(65 + Math.floor(index / CODES_PER_LETTER));
  const digits = String((index % CODES_PER_LETTER) + 1).padStart(2, '0');
  const code =
    category === OrgCategory.campus
      ? String(await nextNumber(db, 'campus')).padStart(3, '0')
      : null;
  return { parentId: parent.id, category, orgCode: `${parent.orgCode}${letter}${digits}`, code };
}

export async function addCampus(
  writer: Writer,
  headOfficeId: string,
  name: string,
): Promise<string> {
  const headOffice = { id: headOfficeId, orgCode: HEAD_OFFICE_ORG_CODE };
  return insertRecord(writer, 'department', {
    name,
    ...(await placeUnder(writer.db, headOffice, OrgCategory.campus)),
  });
}

/** Where a user may work, head office first. Its staff may work at any campus. */
export async function workplacesOf(db: Db, membership: Membership): Promise<Campus[]> {
  const departments = await db
    .selectFrom('department')
    .select(['id', 'name as departName', 'orgCode', 'code as schoolCode'])
    .select(['category as orgCategory', 'category as orgType'])
    .where('category', '!=', OrgCategory.department)
    .orderBy('orgCode')
    .execute();
  return departments.filter(({ id }) => worksAt(membership, id));
}

/**
 * The campus for a record: the one asked for, else the one it has, else the caller's. From the head
 * office of several campuses that is head office itself, which only `mayBeHeadOffice` accepts.
 */
export async function campusFor(
  context: Context,
  asked: string | null | undefined,
  previous: string | undefined,
  { mayBeHeadOffice = false } = {},
): Promise<string> {
  const { db, caller } = context;
  if (previous && (asked ?? previous) === previous) return previous;
  if (previous && !worksAt(caller, previous)) {
    throw Refusal.at('schoolId', '只有原校区或总部可以更改所属校区');
  }
  const workplaces = await remembered(context, 'workplaces', () => workplacesOf(db, caller));
  if (workplaces.length === 0) throw Refusal.at('schoolId', '您尚未设置校区信息!');

  const wanted = asked ?? onlyCampusOf(workplaces)?.id ?? caller.campusId;
  const chosen = workplaces.find(({ id }) => id === wanted);
  if (!chosen) throw Refusal.missing('校区', 'schoolId');
  if (!isCampus(chosen) && !mayBeHeadOffice) throw Refusal.at('schoolId', '请选择校区');
  return chosen.id;
}
