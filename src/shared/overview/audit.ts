import {
  ById,
  integer,
  Keyword,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  queries,
  query,
  z,
} from '@shared/platform';

export const AuditEntry = z.object({
  id: z.string(),
  createTime: z.string(),
  realname: MaybeText.describe('Null when it was done at the server itself'),
  schoolName: MaybeText,
  address: z.string(),
  summary: z.string(),
  subject: MaybeText.describe('The first record that it touched'),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditDetail = z.object({
  id: z.string(),
  subject: z.string(),
  field: z.string(),
  before: MaybeWithPhones,
  after: MaybeWithPhones,
});
export type AuditDetail = z.infer<typeof AuditDetail>;

const reading = queries({ access: 'log:list', reads: [] });

export const audit = {
  list: reading('/sys/log/list', {
    summary: '操作日志',
    input: listInput({
      filters: { schoolId: 'text', createTime: 'date' },
      sortable: ['createTime'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(AuditEntry),
    readsEverything: true,
  }),
  latest: query('/sys/log/queryLatest', {
    summary: '一条记录最近的改动',
    access: 'signedIn',
    input: ById.extend({ count: optional(integer('条数', 1, 2 ** 31 - 1)) }),
    output: z.object({
      changes: z
        .array(
          AuditEntry.pick({ createTime: true, realname: true, summary: true }).extend({
            fields: z.array(z.string()),
          }),
        )
        .describe('At most the last 3, oldest first'),
      mergedIntoId: MaybeText.describe('For a student who was merged away'),
    }),
    reads: [],
  }),
  details: reading('/sys/log/queryChanges', {
    summary: '一次操作改动的内容',
    input: ById,
    output: z.array(AuditDetail),
  }),
};
