import { sql } from 'kysely';
import type { z } from '@shared/zod';
import type { archiveScopes, Student } from '@shared/contract/students';
import type { Condition } from '@shared/contract/lists';
import { labels } from '@shared/labels';
import type { Caller } from '../access/caller';
import { studiesAt } from '../db/campus-scope';
import { lookUp } from '../db/look-up';
import { rowById, type Query } from '../db/paginate';
import type { Keyword } from '../db/search';
import type { Db } from '../db/tables';
import { requireVisibleDigits } from '../privacy/phone-search';
import { Refusal } from '../refusal';
import { studentMatches } from './search';

export type StudentRow = z.input<typeof Student> & { pinyin: string };

export interface StudentSearch {
  keyword?: Keyword;
  schoolId?: string | null;
  archive?: keyof typeof archiveScopes | null;
  conditions?: readonly Condition[];
}

export const studentSortKeys = { name: 'pinyin' } as const;

/** A search leaves out the archived unless it asks for them. Without `caller`, it sees only the digits that a mask shows. */
export function studentView(
  db: Db,
  search?: StudentSearch,
  caller?: Caller,
): Query<'student', StudentRow> {
  const {
    keyword,
    schoolId,
    archive,
    conditions = [],
  }: StudentSearch = search ?? { archive: 'all' };
  requireVisibleDigits(conditions, caller);
  const rows = db
    .selectFrom('student')
    .selectAll('student')
    .select([
      'student.campusId as schoolId',
      lookUp('department', 'name', 'student.campusId').as('schoolName'),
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
  return schoolId ? rows.where(studiesAt('student', [schoolId])) : rows;
}

export async function requireStudent(db: Db, studentId: string): Promise<StudentRow> {
  const found = await rowById(db, studentView(db), studentId);
  if (!found) throw Refusal.missing('学员', 'studentId');
  return found;
}
