import {
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  Option,
  optional,
  paragraphs,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  z,
} from '@shared/platform';

export const ClassroomFields = z.object({
  name: text('教室名称', 50),
  schoolId: optional(reference('校区')),
  capacity: integer('可容纳人数', 1, limits.classSize),
  seatTemplateId: optional(reference('座位布局')),
  remark: optional(paragraphs('备注', 500)),
});

export const Classroom = Stamped.extend({
  name: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  capacity: z.int(),
  seatTemplateId: MaybeText,
  seatTemplateName: MaybeText,
  remark: MaybeText,
});
export type Classroom = z.infer<typeof Classroom>;

export const classrooms = {
  ...recordEndpoints('/edu/classroom', {
    label: '教室',
    noun: 'classroom',
    topics: ['classroom', 'seat'],
    fields: ClassroomFields,
    row: Classroom,
    list: listInput({
      filters: { name: 'text', schoolId: 'text' },
      sortable: ['name', 'capacity', 'createTime'],
      extra: { keyword: Keyword },
    }),
  }),
  options: query('/edu/classroom/getClassroomList', {
    summary: '可选教室',
    access: ['classroom:list', 'clazz:add', 'clazz:edit', 'clazz:schedule'],
    input: z.object({ schoolId: optional(reference('校区')) }),
    output: z.array(Option.extend({ capacity: z.int() })),
    reads: ['classroom'],
  }),
};
