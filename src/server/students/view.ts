import { sql, type RawBuilder } from 'kysely';
import type { z } from '@shared/zod';
import type { archiveScopes, Student } from '@shared/contract/students';
import type { Condition } from '@shared/contract/lists';
import { labels } from '@shared/labels';
import { isMaskedPhone } from '@shared/rules/phone-mask';
import { halfWidth, readPhone } from '@shared/rules/typed-text';
import type { Caller } from '../access/caller';
import { rowById, type Query } from '../db/paginate';
import { anyOf, EVERY_ROW, like, nameMatches, type Keyword } from '../db/search';
import type { Db } from '../db/tables';
import { phoneMatches, requireVisibleDigits } from '../privacy/phone-search';
import { Refusal } from '../refusal';

export type StudentRow = z.input<typeof Student> & { pinyin: string };

export interface StudentSearch {
  keyword?: Keyword;
  schoolId?: string | null;
  archive?: keyof typeof archiveScopes | null;
  conditions?: readonly Condition[];
}

export const PHONE_COLUMNS = [
  'student.phone',
  'student.fatherPhone',
  'student.motherPhone',
] as const;
export const studentSortKeys = { name: 'pinyin' } as const;

/** By name, pinyin or initials; digits match the tail of the student number or a family phone. */
export function studentMatches(keyword: Keyword, caller?: Caller): RawBuilder<boolean> {
  if (!keyword) return EVERY_ROW;
  const digits = readPhone(keyword) ?? halfWidth(keyword).replace(/[\s-]/g, '');
  if (!/^\d+$/.test(digits) && !isMaskedPhone(digits)) return nameMatches('student.name', keyword);
  return anyOf([
    like('student.name', 'contains', keyword),
    like('student.no', 'endsWith', digits),
    ...PHONE_COLUMNS.map((column) => phoneMatches(column, digits, caller)),
  ]);
}

/** A search leaves out the archived unless it asks for them. Without `caller`, it sees only the digits that a mask shows. */
export function studentView(
  db: Db,
  search?: StudentSearch,
  caller?: Caller,
): Query<'student' | 'department', StudentRow> {
  const {
    keyword,
    schoolId,
    archive,
    conditions = [],
  }: StudentSearch = search ?? { archive: 'all' };
  requireVisibleDigits(conditions, caller);
  const rows = db
    .selectFrom('student')
    .innerJoin('department', 'department.id', 'student.campusId')
    .selectAll('student')
    .select([
      'student.campusId as schoolId',
      'department.name as schoolName',
      'publicSchool as department',
    ])
    .select([
      sql<string | null>`case sex when 1 then ${labels.sex[1]} when 2 then ${labels.sex[2]} end`.as(
        'sexName',
      ),
      sql<number>`case when openid is null then 0 else 1 end`.as('isWx'),
    ])
    .where(studentMatches(keyword, caller))
    .$if(archive !== 'all', (some) =>
      some.where('student.archiveTime', archive ? 'is not' : 'is', null),
    );
  if (!schoolId) return rows;
  const enrolledThere = db
    .selectFrom('enrolment')
    .select('studentId')
    .where('campusId', '=', schoolId);
  return rows.where((eb) =>
    eb('student.campusId', '=', schoolId).or('student.id', 'in', enrolledThere),
  );
}

export async function requireStudent(db: Db, studentId: string): Promise<StudentRow> {
  const found = await rowById(db, studentView(db), studentId);
  if (!found) throw Refusal.missing('学员', 'studentId');
  return found;
}
