import { sql } from 'kysely';
import { labels, type Condition, type z } from '@shared/platform';
import type { archiveScopes, Student } from '@shared/students';
import {
  EVERY_ROW,
  lookUp,
  requireRow,
  requireVisibleDigits,
  studiesAt,
  unscoped,
  type Caller,
  type Db,
  type Keyword,
  type Query,
} from '@server/platform';
import { bindingsOf } from '../families/bound';
import { isSiblingOf } from '../families/members';
import { studentMatches } from './search';

export type StudentRow = z.input<typeof Student> & { pinyin: string; familyId: string | null };

export interface StudentSearch {
  keyword?: Keyword;
  schoolId?: string | null;
  siblingOf?: string | null;
  archive?: keyof typeof archiveScopes | null;
  conditions?: readonly Condition[];
}

const BINDINGS = bindingsOf(sql`child.id = student.id`);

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
    siblingOf,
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
      unscoped<string | null>`(select min(openid) from ${BINDINGS} bound)`.as('openid'),
      sql<number>`case when exists ${BINDINGS} then 1 else 0 end`.as('isWx'),
    ])
    .where(studentMatches(keyword, caller))
    .where(siblingOf ? isSiblingOf(db, siblingOf) : EVERY_ROW)
    .$if(archive !== 'all', (some) =>
      some.where('student.archiveTime', archive ? 'is not' : 'is', null),
    );
  return schoolId ? rows.where(studiesAt('student', [schoolId])) : rows;
}

export function requireStudent(db: Db, studentId: string): Promise<StudentRow> {
  return requireRow(db, studentView(db), studentId, '学员', 'studentId');
}
