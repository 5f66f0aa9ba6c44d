// The wire's list conventions (`*x*`, comma lists, `_begin`, `_end`) end here: handlers get plain conditions.
import { limits } from '../product/limits';
import { cleanText, readDate } from '../values/typed-text';
import { integer, optional, references, text } from './fields';
import { z } from './zod';

export type Condition<Field extends string = string> = { field: Field } & (
  | { test: 'oneOf'; values: (string | number)[] }
  | { test: 'contains' | 'startsWith' | 'endsWith' | 'atLeast' | 'atMost'; value: string }
);

export interface ListRequest<Field extends string = string> {
  pageNo: number;
  pageSize: number;
  sort: { field: Field; order: 'asc' | 'desc' } | undefined;
  conditions: Condition<Field>[];
  /** For an export: the next rows by id instead of a page, uncounted, each with its `sortKey`. */
  afterId?: string;
}

export interface Paging {
  pageNo?: number;
  pageSize?: number;
  column?: string;
  order?: 'asc' | 'desc';
}

export interface Page<Row> {
  records: Row[];
  total: number;
}

type FilterKind = 'text' | 'number' | 'date';
type Filters = Record<string, FilterKind>;

type FilterParameters<F extends Filters> = {
  [Name in keyof F & string as F[Name] extends 'date' ? `${Name}_begin` | `${Name}_end` : Name]?:
    string | number;
};

// zod types an object with no fields as one that forbids every field.
type Declared<Values, Shape> = keyof Shape extends never ? unknown : Values;

export const DEFAULT_PAGE_SIZE = 10;
export const KEYWORD_LENGTH = 50;
export const Keyword = optional(text('搜索内容', KEYWORD_LENGTH));

const paging = {
  pageNo: integer('页码', 1, 1_000_000).default(1),
  pageSize: integer('每页条数', 1, limits.pageSize).default(DEFAULT_PAGE_SIZE),
  column: z.string().optional(),
  order: z.preprocess(
    (order) => (typeof order === 'string' ? order.toLowerCase() : order),
    z.enum(['asc', 'desc'], '排序方向须为 asc 或 desc').default('desc'),
  ),
};

const FilterText = z.string('查询条件不正确').max(2000, '查询条件不能超过 2000 个字');

function textFilter(field: string): z.ZodType<Condition> {
  return FilterText.transform((sent): Condition => {
    const [, before, value = '', after] = /^(\*?)(.*?)(\*?)$/s.exec(cleanText(sent)) ?? [];
    if (before) return { field, test: after ? 'contains' : 'endsWith', value };
    if (after) return { field, test: 'startsWith', value };
    return { field, test: 'oneOf', values: value.split(',') };
  });
}

function numberFilter(field: string): z.ZodType<Condition> {
  return FilterText.regex(/^\d{1,9}(,\d{1,9})*,?$/, '查询条件须为数字').transform(
    (sent): Condition => ({ field, test: 'oneOf', values: sent.match(/\d+/g)?.map(Number) ?? [] }),
  );
}

function dateBound(field: string, test: 'atLeast' | 'atMost'): z.ZodType<Condition> {
  return FilterText.transform((sent, context): Condition => {
    const [, day = '', time] = /^(.*?)( \d\d:\d\d:\d\d)?$/.exec(sent) ?? [];
    const date = readDate(day);
    if (!date) context.addIssue('查询日期不是有效的日期，请按 2016-03-05 填写');
    // A bare date sorts before every time on that day, which suits date and time columns alike.
    const from = time === ' 00:00:00' ? '' : (time ?? '');
    return { field, test, value: `${date}${test === 'atLeast' ? from : (time ?? ' 23:59:59')}` };
  });
}

function parametersOf(field: string, kind: FilterKind): [string, z.ZodType<Condition>][] {
  if (kind !== 'date') return [[field, kind === 'text' ? textFilter(field) : numberFilter(field)]];
  return [
    [`${field}_begin`, dateBound(field, 'atLeast')],
    [`${field}_end`, dateBound(field, 'atMost')],
  ];
}

/**
 * The input of a paged list. `filters` and `sortable` name fields of the row, and the server applies
 * them by itself; `extra` holds the parameters that the handler reads.
 */
export function listInput<
  const F extends Filters = Record<never, never>,
  const Sortable extends string = never,
  Extra extends z.ZodRawShape = Record<never, never>,
>(definition: {
  filters?: F;
  sortable?: readonly Sortable[];
  extra?: Extra;
}): z.ZodType<
  ListRequest<NoInfer<(keyof F & string) | Sortable>> &
    Declared<z.output<z.ZodObject<Extra>>, Extra>,
  Paging & { selections?: string } & FilterParameters<F> &
    Declared<z.input<z.ZodObject<Extra>>, Extra>
> {
  const filters = Object.entries<FilterKind>(definition.filters ?? {}).flatMap(([field, kind]) =>
    parametersOf(field, kind),
  );
  const schema: z.ZodType = z
    .object({
      ...Object.fromEntries(filters.map(([name, filter]) => [name, filter.optional()])),
      ...(definition.extra as object),
      selections: optional(references('请选择记录')),
      ...paging,
    })
    .transform((parsed) => {
      const sent: Record<string, unknown> = parsed;
      const column = parsed.column?.replace(/_dictText$/, '');
      const field = definition.sortable?.find((name) => name === column);
      return {
        ...parsed,
        sort: field && { field, order: parsed.order },
        conditions: [
          ...filters.flatMap(([name]) => sent[name] ?? []),
          ...(parsed.selections ? [{ field: 'id', test: 'oneOf', values: parsed.selections }] : []),
        ],
      };
    });
  // The shape is built at run time, so its types cannot be inferred and are stated above.
  return schema as never;
}

/** A list that has an order of its own unless another is asked for. */
export function orderedBy<Request extends ListRequest, Sent>(
  input: z.ZodType<Request, Sent>,
  field: string,
  order: 'asc' | 'desc',
): z.ZodType<Request, Sent> {
  return input.transform((request) => ({ ...request, sort: request.sort ?? { field, order } }));
}

export function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodType<Page<z.output<Row>>, Page<z.input<Row>>> {
  return z.object({
    records: z.array(row),
    total: z.int(),
    size: z.int().optional(),
    current: z.int().optional(),
    pages: z.int().optional(),
  });
}
