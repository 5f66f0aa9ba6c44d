import {
  ById,
  command,
  MaybeWithPhones,
  query,
  reference,
  Repeatable,
  text,
  z,
  type Topic,
} from '@shared/platform';
import { customLimits } from '@shared/students';

const Pair = z.object({ keptId: reference('保留的档案'), duplicateId: reference('重复的档案') });

/** The topic of whatever belongs to a student. */
const everything: Topic[] = [
  'student',
  'enrolment',
  'charge',
  'attendance',
  'comment',
  'file',
  'notice',
  'lead',
  'exam',
  'paper',
  'seat',
];

/** Those in which the user chooses. The remarks are both kept. */
export const mergedFields = [
  'name',
  'phone',
  'sex',
  'birthday',
  'publicSchool',
  'grade',
  'fatherName',
  'fatherPhone',
  'motherName',
  'motherPhone',
  'address',
  'consentGuardian',
] as const;
/** One of those, or `custom:` and the title of a custom field. `openid` chooses nothing: all bindings stay. */
const MergedField = z.union(
  [z.enum([...mergedFields, 'openid']), z.templateLiteral(['custom:', z.string()])],
  '没有这个项目',
);
export type MergedField = z.infer<typeof MergedField>;

export const MergePreview = z.object({
  moved: z.array(z.object({ label: z.string(), count: z.int() })),
  differences: z
    .array(
      z.object({
        field: MergedField,
        label: z.string(),
        kept: MaybeWithPhones,
        duplicate: MaybeWithPhones,
      }),
    )
    .describe(
      "The duplicate's value is taken where the kept record has none, or if `taken` names it",
    ),
  conflicts: z.array(z.string()).describe('What both records have, and how the merge settles it'),
});
export type MergePreview = z.infer<typeof MergePreview>;

export const AnonymisePreview = z.object({
  duplicateNos: z.array(z.string()).describe('Records of the same name and phone, erased with it'),
  leadCount: z.int().describe('At any campus'),
  classPictureCount: z.int().describe('Sent to whole classes, and perhaps showing the child'),
});
export type AnonymisePreview = z.infer<typeof AnonymisePreview>;

const archiving = {
  access: 'student:archive',
  input: ById,
  writes: ['student', 'enrolment'],
} as const;

export const studentCare = {
  archive: command('/edu/student/archive', { ...archiving, summary: '归档学员', done: '已归档' }),
  restore: command('/edu/student/restore', { ...archiving, summary: '恢复学员', done: '已恢复' }),
  previewAnonymise: query('/edu/student/previewAnonymise', {
    summary: '抹去个人信息预览',
    access: 'student:anonymise',
    input: ById,
    output: AnonymisePreview,
    reads: [],
    isLong: true,
  }),
  anonymise: command('/edu/student/anonymise', {
    summary: '抹去个人信息',
    access: 'student:anonymise',
    // The number, typed again, confirms it. A name would end up in the log.
    input: ById.extend({ ...Repeatable, no: text('学号', 30) }),
    // Any of these may have named the child.
    writes: [...everything, 'class', 'announcement'],
    done: '个人信息已抹去',
  }),
  previewMerge: query('/edu/student/previewMerge', {
    summary: '合并档案预览',
    access: 'student:merge',
    input: Pair,
    output: MergePreview,
    reads: everything,
  }),
  merge: command('/edu/student/merge', {
    summary: '合并重复档案',
    access: 'student:merge',
    input: Pair.extend({
      ...Repeatable,
      taken: z
        .array(MergedField)
        .max(mergedFields.length + customLimits.fields)
        .optional(),
    }),
    writes: everything,
    done: '已合并',
  }),
};
