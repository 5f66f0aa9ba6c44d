import {
  amount,
  Amount,
  ById,
  commands,
  deleting,
  EditTarget,
  flag,
  halfWidth,
  importEndpoints,
  integer,
  limits,
  MaybeText,
  numericCode,
  optional,
  query,
  references,
  Repeatable,
  SELECT_A_RECORD,
  Stamped,
  text,
  timestamp,
  z,
} from '@shared/platform';
import { ExamCampus } from './addresses/contract';
import { logisticsSheet, payTypes } from './sheets/campuses';
import { examTopics, ofExam, type OfExam } from './sittings/contract';

export const PayType = { onDelivery: 0, prepaid: 1 } as const;

/** A spreadsheet drops the zeros in front of 001. */
export const fullCampusCode = (typed: string): string => halfWidth(typed).padStart(3, '0');

const SchoolCode = text('校区编码', 20).transform(fullCampusCode);

// A waybill prints its number in groups, but none as long as a whole number.
const TrackingNumber = text('快递单号', 60)
  .transform(halfWidth)
  .refine((typed) => !/\w{9}[\s,、;/]+\w{9}/.test(typed), '有不止一个单号，一个包裹只能登记一个')
  .transform((typed) => typed.replace(/\s/g, ''))
  .pipe(z.string().regex(/^[A-Za-z\d-]{6,32}$/, '快递单号须为 6 到 32 位数字或字母'));

export const MailFields = z.object({
  schoolCode: SchoolCode,
  orderNumber: TrackingNumber,
  company: optional(text('快递公司', 20)),
  mailDate: optional(timestamp('邮寄时间')),
  payType: optional(numericCode('付款方式', payTypes)),
  postage: optional(amount('邮费', '价格必须为数字')),
});

/** Left out of a new parcel, it holds all that the campus has yet to be sent. */
const ParcelFields = MailFields.extend({
  contents: optional(
    z
      .array(
        z.object(
          { name: text('奖品名称', 20), sum: optional(integer('数量', 0, 999_999)) },
          '包裹内容不正确',
        ),
        '包裹内容不正确',
      )
      .max(limits.examItems * 2, '包裹内容太多了'),
  ),
});

export const Parcel = z.array(z.object({ name: z.string(), sum: z.int() }));

/** In a campus's row, that of its latest parcel, and all null until it has one. */
const Postage = z.object({
  orderNumber: MaybeText,
  company: MaybeText,
  mailDate: MaybeText,
  payType: z.int().nullable(),
  postage: Amount.nullable(),
});

export const Mail = Stamped.extend({
  ...Postage.shape,
  examinationId: z.string(),
  schoolCode: z.string(),
  contents: Parcel,
  receiver: MaybeText,
  phone: MaybeText,
  address: MaybeText.describe('Where it went, whatever the campus has given since'),
  postcode: MaybeText,
});
export type Mail = z.infer<typeof Mail>;

/** Where the posting of a campus's prizes stands. */
export const Shipment = Postage.extend({
  parcels: z.array(Mail).describe('In the order recorded'),
  toSend: Parcel.describe('What is due and is in no parcel yet'),
  changeSinceMailed: MaybeText.describe('What is due, less what its parcels held'),
});

const Materials = z.array(
  z.object({ name: z.string(), number: z.int(), detail: MaybeText, remark: MaybeText }),
);

/** All that is printed for one campus. */
export const MailingSheet = ExamCampus.extend({
  ...Shipment.shape,
  organisationName: MaybeText,
  acceptanceType: z.int(),
  examinationDate: z.string(),
  publishTime: MaybeText,
  examinationSchool: z.object({ name: z.string(), detail: z.string() }),
  examinationStudents: Materials.describe('Counted by candidate'),
  examinationOthers: Materials.describe('Counted by campus'),
  winners: z.array(z.object({ award: z.int(), count: z.int() })),
  prizeMaterials: Parcel,
  printDate: z.string(),
  index: z.int(),
  total: z.int(),
});
export type MailingSheet = z.infer<typeof MailingSheet>;

const ofCampus = {
  access: 'exam:list',
  input: z.object({ ...ofExam, schoolCode: SchoolCode }),
  reads: examTopics,
} as const;

const posting = commands({ access: 'exam:mail', headOfficeOnly: true, writes: ['exam'] });

const get = query('/edu/examinationMail/query', {
  ...ofCampus,
  summary: '校区最近的邮寄信息',
  output: Mail.nullable(),
});

export const examMail = {
  get,
  parcel: query('/edu/examinationMail/queryById', {
    ...ofCampus,
    summary: '邮寄信息',
    input: ById,
    output: Mail,
  }),
  add: posting('/edu/examinationMail/add', {
    summary: '登记邮寄',
    input: ParcelFields.extend({ ...Repeatable, ...ofExam }),
    output: Mail,
    done: '添加成功！',
  }),
  edit: posting('/edu/examinationMail/edit', {
    summary: '修改邮寄信息',
    methods: ['PUT'],
    input: ParcelFields.omit({ schoolCode: true })
      .partial()
      .extend({
        ...EditTarget.shape,
        /** Without it, a new number while something is still to send is a further parcel. */
        isCorrection: optional(flag('改正单号')),
      }),
    output: Mail,
    done: '修改成功！',
  }),
  remove: posting('/edu/examinationMail/delete', {
    ...deleting,
    summary: '删除邮寄信息',
  }),
  prizeSheet: query('/edu/examinationMail/getDetails', {
    ...ofCampus,
    summary: '校区的奖品明细',
    output: MailingSheet,
  }),
  materialSheet: query('/edu/examinationMail/getSumDetails', {
    ...ofCampus,
    summary: '校区的物料明细',
    output: MailingSheet,
  }),
  sheets: query('/edu/examinationMail/getSumDetailsSelect', {
    ...ofCampus,
    summary: '多个校区的奖品与物料明细',
    input: z.object({
      ...ofExam,
      schoolCode: references(SELECT_A_RECORD).refine(
        (codes) => codes.length <= limits.printedPages,
        `一次最多打印 ${limits.printedPages} 个校区`,
      ),
    }),
    output: z.array(MailingSheet),
  }),
  ...importEndpoints<OfExam>({ ...get, topics: ['exam'] }, 'exam:mail', logisticsSheet, {
    scope: ofExam,
    headOfficeOnly: true,
  }),
};
