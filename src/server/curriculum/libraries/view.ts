import { sql, type RawBuilder } from 'kysely';
import { libraryLabel, QuestionType, type Library, type LibraryKind } from '@shared/curriculum';
import {
  containing,
  EVERY_ROW,
  Refusal,
  rowsWith,
  unscoped,
  type Db,
  type Keyword,
  type Query,
} from '@server/platform';

/** For a query that has `library`. */
export function questionCount(condition = EVERY_ROW): RawBuilder<number> {
  return unscoped`(select count(*) from question where question."libraryId" = library.id and ${condition})`;
}

export function libraryView(
  db: Db,
  kind: LibraryKind,
  keyword?: Keyword,
): Query<'library', Library> {
  const uses = sql.id(kind === 'exam' ? 'courseExam' : 'lessonHomework');
  return rowsWith(db, 'library', { kind })
    .selectAll()
    .select([
      questionCount().as('questionCount'),
      questionCount(sql`question.type = ${QuestionType.choice}`).as('choiceCount'),
      unscoped<number>`(select count(*) from ${uses} where "libraryId" = library.id)`.as(
        'useCount',
      ),
    ])
    .where(containing(keyword, 'library.name'));
}

export async function requireLibrary(
  db: Db,
  kind: LibraryKind,
  id: string,
  field: string,
): Promise<Library> {
  const library = await libraryView(db, kind).where('id', '=', id).executeTakeFirst();
  if (!library) throw Refusal.at(field, `${libraryLabel(kind)}不存在`);
  return library;
}
