import {
  ById,
  commands,
  deleting,
  EditTarget,
  flag,
  Keyword,
  listInput,
  MaybeText,
  optional,
  orderedBy,
  pageOf,
  queries,
  references,
  Repeatable,
  Stamped,
  storedExportEndpoint,
  text,
  z,
} from '@shared/platform';
import { irregularItems, irregularitySheet } from './sheets/campuses';
import { examTopics, ofExam } from './sittings/contract';

export const IrregularItem = { noGrades: '1', forceMajeure: '2', cheating: '3' } as const;

export const CONFIRM_REGENERATION = '重新生成后您添加的数据将丢失，是否重新生成？';

const Items = references('请选择违规事项!')
  .refine((codes) => codes.every((code) => Object.hasOwn(irregularItems, code)), '没有这种违规事项')
  .transform((codes) => codes.toSorted().join());

const IrregularityFields = z.object({
  schoolCode: text('校区', 20, '请输入校区!'),
  irregularItem: Items,
});

export const Irregularity = Stamped.extend({
  number: z.int().describe('Its place in the exam’s list'),
  examinationId: z.string(),
  acceptanceSerialNumber: z.string(),
  schoolName: z.string(),
  schoolCode: z.string(),
  irregularItem: z.string(),
  irregularItemName: z.string(),
  informTime: MaybeText,
  isGenerated: z.int().describe('0 if it was entered or changed by hand'),
});
export type Irregularity = z.infer<typeof Irregularity>;

const guard = { access: 'exam:irregular', headOfficeOnly: true } as const;
const reading = queries({ ...guard, reads: examTopics });
const changing = commands({ ...guard, writes: ['exam'] });

const list = reading('/edu/irregularCampus/list', {
  summary: '违规校区列表',
  input: orderedBy(
    listInput({
      filters: { schoolCode: 'text' },
      sortable: ['schoolCode'],
      extra: { ...ofExam, keyword: Keyword },
    }),
    'schoolCode',
    'asc',
  ),
  output: pageOf(Irregularity),
});

export const irregularities = {
  list,
  get: reading('/edu/irregularCampus/queryById', {
    summary: '违规校区详情',
    input: ById,
    output: Irregularity,
  }),
  export: storedExportEndpoint(list, 'exportList', guard.access, irregularitySheet),
  add: changing('/edu/irregularCampus/add', {
    summary: '新增违规校区',
    input: IrregularityFields.extend({ ...Repeatable, ...ofExam }),
    output: Irregularity,
    done: '添加成功！',
  }),
  edit: changing('/edu/irregularCampus/edit', {
    summary: '编辑违规校区',
    methods: ['PUT'],
    input: IrregularityFields.partial().extend(EditTarget.shape),
    output: Irregularity,
    done: '修改成功！',
  }),
  remove: changing('/edu/irregularCampus/delete', {
    ...deleting,
    summary: '删除违规校区',
  }),
  generate: changing('/edu/irregularCampus/generatelist', {
    summary: '生成违规校区',
    input: z.object({ ...Repeatable, ...ofExam, keepsManual: optional(flag('保留手工记录')) }),
    output: z.object({ count: z.int() }),
    done: '违规校区生成成功',
  }),
  inform: changing('/edu/irregularCampus/informCampus', {
    summary: '通告违规校区',
    methods: ['POST', 'GET'],
    input: z.object({ ...Repeatable, ...ofExam }),
    output: z.object({
      count: z.int(),
      unreached: z.array(z.string()).describe('Campuses without staff'),
    }),
    writes: ['exam', 'announcement'],
    headline: ({ count, unreached }: { count: number; unreached: string[] }) => ({
      message: `已通告 ${count} 个校区${unreached.length > 0 ? `；${unreached.join('、')}没有在职员工，未能通告` : ''}`,
    }),
    fallsShort: ({ unreached }: { unreached: string[] }) => unreached.length > 0,
  }),
};
