// `table,text,value,condition` looks like SQL, but only picks from the lists here: none of it is run.
import { sql, type RawBuilder } from 'kysely';
import { limits, NO_SUCH_DICTIONARY, type Option, type StaffAccess } from '@shared/platform';
import { authorise } from '../access/caller';
import { areas } from '../areas/installed';
import type { Context } from '../calls/handler';
import { filtered, type View } from '../db/queries/paginate';
import { foldCase, like, nameMatches, type Keyword } from '../db/queries/search';
import { Refusal } from '../http/refusal';
import { itemsOf } from './items';

/** From the wire's name for a column to the view's. */
type Names = Readonly<Record<string, string>>;

export interface LookupSource {
  view: (context: Context) => View<object>;
  texts: Names;
  values: Names;
  filters: Names;
  /** For a table that has one, `pinyin` also makes its rows findable by pinyin. */
  order: string;
  /** The values that take more than a login to list. */
  guarded?: Record<string, StaffAccess>;
}

function pick<Item>(known: Readonly<Record<string, Item>>, name = ''): Item {
  const found = Object.entries(known).find(([key]) => key === name.trim())?.[1];
  if (!found) throw new Refusal(NO_SUCH_DICTIONARY);
  return found;
}

const LITERAL = String.raw`\s*(?:\d+|'\w*')\s*`;
const CLAUSE = new RegExp(
  String.raw`^(\w+)(?:\s*=(${LITERAL})|\s+in\s*\((${LITERAL}(?:,${LITERAL})*)\))$`,
  'i',
);

/** Reads `column = value` and `column in (…)`, joined by `and`. */
function readCondition(condition: string, { filters }: LookupSource): RawBuilder<boolean>[] {
  const clauses = condition.trim().split(/\s+and\s+/i);
  // Nothing here is soft-deleted, so that common clause is true of every row.
  return clauses
    .filter((clause) => clause && !/^del_flag\s*=\s*'?0'?$/.test(clause))
    .map((clause) => {
      const [, name, one, several] = CLAUSE.exec(clause) ?? [];
      const column = sql.ref(pick(filters, name));
      const values = (one ?? several ?? '').split(',').map((value) => value.replace(/['\s]/g, ''));
      return sql`cast(${column} as text) in (${sql.join(values)})`;
    });
}

interface Search {
  keyword?: Keyword;
  values?: readonly string[];
  limit?: number;
}

function rowsOf(context: Context, code: string, search: Search): Promise<Option[]> {
  const [table, textName, valueName, ...condition] = code.split(',');
  const sources = areas().flatMap(({ lookups = {} }) => Object.entries(lookups));
  const source = pick(Object.fromEntries(sources), table);
  const [text, value] = [pick(source.texts, textName), pick(source.values, valueName)];
  authorise(context.caller, source.guarded?.[value] ?? 'signedIn');

  const { keyword, values, limit = limits.pageSize } = search;
  const tests = readCondition(condition.join(), source);
  if (values) tests.push(sql`${sql.ref(value)} in (${sql.join(['', ...values])})`);
  if (keyword) {
    const hasPinyin = source.order === 'pinyin';
    tests.push(hasPinyin ? nameMatches(`shown.${text}`, keyword) : like(text, 'contains', keyword));
  }
  return tests
    .reduce((rows, test) => rows.where(test), filtered(context.db, source.view(context), []))
    .select([sql.ref<string>(value).as('value'), sql.ref<string>(text).as('text')])
    .orderBy(sql.ref(source.order))
    .orderBy(sql.ref('id'))
    .limit(limit)
    .execute();
}

/** The items of a dictionary or of a table code, as far as the caller may see them. */
export async function lookUpItems(
  context: Context,
  code: string,
  search: Search = {},
): Promise<(Option & { disabled?: boolean })[]> {
  if (code.includes(',')) return rowsOf(context, code, search);
  const keyword = foldCase(search.keyword ?? '');
  return (await itemsOf(context.db, code))
    .filter(
      ({ value, text }) =>
        foldCase(text).includes(keyword) && (search.values?.includes(value) ?? true),
    )
    .slice(0, search.limit);
}
