import {
  date,
  Keyword,
  listInput,
  query,
  recordEndpoints,
  Stamped,
  text,
  z,
} from '@shared/platform';

const TermFields = z.object({
  name: text('学期名称', 20),
  startDate: date('开始日期'),
  endDate: date('结束日期'),
});

const TermSpan = z.object({ name: z.string(), startDate: z.string(), endDate: z.string() });
export type TermSpan = z.infer<typeof TermSpan>;

export const Term = Stamped.extend(TermSpan.shape);
export type Term = z.infer<typeof Term>;

export const schoolTerms = {
  ...recordEndpoints('/edu/term', {
    label: '学期',
    noun: 'term',
    topics: ['term'],
    fields: TermFields,
    row: Term,
    list: listInput({
      filters: { name: 'text' },
      sortable: ['startDate'],
      extra: { keyword: Keyword },
    }),
  }),
  all: query('/edu/term/all', {
    summary: '全部学期，最晚的在前',
    access: 'signedIn',
    input: z.object({}),
    output: z.array(TermSpan.extend({ id: z.string() })),
    reads: ['term'],
  }),
  suggest: query('/edu/term/suggest', {
    summary: '建议的下一个学期',
    access: 'term:add',
    input: z.object({}),
    output: TermSpan,
    reads: ['term'],
  }),
};
