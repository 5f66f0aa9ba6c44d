import { sql, type RawBuilder } from 'kysely';
import { halfWidth, isMaskedPhone, readPhone, TAIL_DIGITS } from '@shared/platform';
import {
  anyOf,
  EVERY_ROW,
  foldedLike,
  hasPhone,
  isAt,
  like,
  NAME_DOT,
  nameMatches,
  spellingOf,
  unscoped,
  visitorsAt,
  wardsByTail,
  withoutDots,
  type Caller,
  type Context,
  type Keyword,
} from '@server/platform';

// Each is an index, letter for letter. Reading one through is several times quicker than the table.
const NAMES = sql`(lower(name) || '|' || pinyin || '|' || initials)`;
// A name's digits are all among its initials.
const DIGITS = sql`(initials || '|' || no || '|' || phone || '|'
  || coalesce("fatherPhone", '') || '|' || coalesce("motherPhone", ''))`;

/** Everyone in the caller's reach who could match, and a few who do not. */
function shortlist(
  index: RawBuilder<unknown>,
  texts: readonly string[],
  caller?: Caller,
): RawBuilder<unknown> {
  const hasOne = anyOf([...new Set(texts)].map((text) => foldedLike(index, 'contains', text)));
  const likely = unscoped`select id from student where ${hasOne}`;
  if (!caller || caller.isHeadOffice) return likely;
  return sql`${likely} and ${isAt('student', caller.campusIds)} union all ${visitorsAt(caller.campusIds)}`;
}

/** By name, pinyin or initials; digits match the tail of the student number or a family phone. */
export function studentMatches(keyword: Keyword, caller?: Caller): RawBuilder<boolean> {
  if (!keyword) return EVERY_ROW;
  const digits = readPhone(keyword) ?? halfWidth(keyword).replace(/[\s-]/g, '');
  const isNumber = /^\d+$/.test(digits) || isMaskedPhone(digits);
  const matches = isNumber
    ? anyOf([
        like('student.name', 'contains', keyword),
        like('student.no', 'endsWith', digits),
        hasPhone('student', [digits], caller),
      ])
    : nameMatches('student.name', keyword);
  const bare = withoutDots(keyword);
  const dotted = bare ? [bare, NAME_DOT] : [];
  const tail = digits.slice(-TAIL_DIGITS);
  const likely = isNumber
    ? unscoped`${shortlist(DIGITS, [tail], caller)}
        union all select "studentId" from "otherPhone" where ${like('otherPhone.phone', 'contains', tail)}
        union all ${wardsByTail([tail])}`
    : shortlist(NAMES, [keyword, spellingOf(keyword) ?? keyword, ...dotted], caller);
  return sql`(student.id in (${likely}) and ${matches})`;
}

/** For a table with a `studentId`, when the student is not joined. */
export function ofStudents({ db, caller }: Context, keyword: Keyword): RawBuilder<boolean> {
  if (!keyword) return EVERY_ROW;
  return sql`"studentId" in ${db.selectFrom('student').select('id').where(studentMatches(keyword, caller))}`;
}
