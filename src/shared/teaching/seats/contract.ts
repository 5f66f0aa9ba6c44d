import {
  amount,
  Amount,
  command,
  commands,
  deleting,
  EditTarget,
  integer,
  Keyword,
  listInput,
  MaybeText,
  numericCode,
  Option,
  optional,
  pageOf,
  query,
  reference,
  Repeatable,
  Stamped,
  text,
  z,
} from '@shared/platform';
import { faultOfLayout, MAX_SIDE, NO_SEATS } from './layout';

export const LAYOUT_IN_USE = '当前教室布局已有学员选座,无法修改';
export const CHOOSE_A_SEAT = '请选择座位';
export const MAX_LAYOUT_NAME = 10;

const NAME_IS_BLANK = '布局名称不能为空';
const side = (label: string): ReturnType<typeof integer> => integer(label, 1, MAX_SIDE);
const classId = reference('班级');

export const SeatLayout = Stamped.extend({
  templateName: z.string(),
  templatePrice: Amount,
  schoolId: z.string(),
  schoolName: z.string(),
  width: z.int(),
  height: z.int(),
  seatCount: z.int().describe('Those that can be chosen'),
  classroomCount: z.int(),
});
export type SeatLayout = z.infer<typeof SeatLayout>;

export const Seat = z.object({
  id: z.string(),
  x: z.int(),
  y: z.int(),
  row: z.int(),
  col: z.int(),
  type: z.int().describe('0: free; 1: locked; 3: taken in the class asked about'),
  pairId: MaybeText,
  studentId: MaybeText,
  studentName: MaybeText,
});
export type Seat = z.infer<typeof Seat>;

export const SeatPlan = SeatLayout.extend({ seats: z.array(Seat) });
export type SeatPlan = z.infer<typeof SeatPlan>;

const DrawnSeat = z.object({
  x: side('座位的横坐标'),
  y: side('座位的纵坐标'),
  type: numericCode('座位类型', { 0: '普通', 1: '锁定' }),
  pairId: optional(text('联排编号', 40)),
});

export const SEES_SITTERS = ['clazz:student', 'clazz:signUp', 'charge:add'] as const;

const changing = commands({ access: 'seat:edit', writes: ['seat'] });

export const seats = {
  layouts: query('/edu/seat/list', {
    summary: '座位布局列表',
    access: 'seat:list',
    input: listInput({
      filters: { schoolId: 'text' },
      sortable: ['seatCount', 'createTime'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(SeatLayout),
    reads: ['seat', 'classroom'],
  }),
  options: query('/edu/seat/queryOptions', {
    summary: '可选座位布局',
    access: ['classroom:add', 'classroom:edit'],
    input: z.object({ schoolId: reference('校区') }),
    output: z.array(Option),
    reads: ['seat'],
  }),
  plan: query('/edu/seat/findSeatListByTemplateId', {
    summary: '座位图',
    access: ['seat:list', ...SEES_SITTERS],
    input: z.object({ id: reference('座位布局'), classId: optional(classId) }),
    output: SeatPlan,
    reads: ['seat', 'enrolment'],
  }),
  save: changing('/edu/seat/insertSeat', {
    summary: '保存座位布局',
    input: z.object({
      ...Repeatable,
      seats: z
        .array(DrawnSeat, NO_SEATS)
        .max(MAX_SIDE ** 2, `最多 ${MAX_SIDE} × ${MAX_SIDE} 个座位`)
        .superRefine((drawn, context) => {
          const fault = faultOfLayout(drawn);
          if (fault) context.addIssue(fault);
        }),
      templateName: z
        .string(NAME_IS_BLANK)
        .trim()
        .min(1, NAME_IS_BLANK)
        .pipe(text('布局名称', MAX_LAYOUT_NAME)),
      schoolId: reference('校区', '请选择校区'),
      /** Without it, a new layout. */
      templateId: optional(reference('座位布局')),
      version: EditTarget.shape.version,
      /** Kept for other clients of this protocol. It is never charged. */
      templatePrice: optional(amount('布局价格')),
      /** By default, as far as the seats reach. */
      width: optional(side('列数')),
      height: optional(side('排数')),
    }),
    output: SeatLayout,
    done: '座位布局已保存',
  }),
  remove: changing('/edu/seat/delete', {
    ...deleting,
    summary: '删除座位布局',
  }),
  taken: query('/edu/student/getSeatByClassId', {
    summary: '班级已选的座位',
    access: SEES_SITTERS,
    input: z.object({ classId }),
    output: z.array(Seat),
    reads: ['seat', 'enrolment'],
  }),
  choose: command('/edu/studentClazz/updateSeat', {
    summary: '选座',
    access: 'clazz:handleChangeSeat',
    input: z.object({
      classId,
      studentId: reference('学员'),
      /** `row` and `rank` may come too, and are ignored: the seat knows its own. */
      seatId: z
        .string(CHOOSE_A_SEAT)
        .refine((id) => !id.includes(','), '最多只能选择一个座位')
        .pipe(reference('座位', CHOOSE_A_SEAT)),
    }),
    writes: ['enrolment'],
    done: '选座成功',
  }),
  release: command('/edu/studentClazz/releaseSeat', {
    summary: '取消选座',
    access: 'clazz:handleChangeSeat',
    input: z.object({ classId, studentId: reference('学员') }),
    writes: ['enrolment'],
    done: '座位已空出',
  }),
};
