import { addDays, DAY_MS, startOfDay } from '@shared/platform';
import type { Term, TermSpan } from '@shared/curriculum';
import { containing, requireRow, type Db, type Keyword, type View } from '@server/platform';

export function termView(db: Db, keyword?: Keyword): View<Term> {
  return db.selectFrom('term').selectAll().where(containing(keyword, 'term.name'));
}

export function requireTerm(db: Db, id: string): Promise<Term> {
  return requireRow(db, termView(db), id, '学期', 'termId');
}

export const daysIn = ({ startDate, endDate }: Omit<TermSpan, 'name'>): number =>
  (startOfDay(endDate) - startOfDay(startDate)) / DAY_MS + 1;

export const middleOf = (term: TermSpan): string =>
  addDays(term.startDate, Math.floor(daysIn(term) / 2));
