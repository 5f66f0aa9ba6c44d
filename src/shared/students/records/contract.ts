import {
  date,
  GRADE_DICTIONARY,
  Keyword,
  labels,
  listInput,
  MaybeText,
  MaybeWithPhones,
  numericCode,
  optional,
  paragraphs,
  personName,
  phoneOrMask,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  textCode,
  WithPhones,
  z,
} from '@shared/platform';
import { CustomFilter, CustomInput, CustomOutput } from '../custom-fields/values';

export const StudentFields = z.object({
  name: personName('学员姓名'),
  phone: phoneOrMask('联系电话'),
  schoolId: optional(reference('校区')),
  sex: optional(numericCode('性别', labels.sex)),
  birthday: optional(date('生日')),
  department: optional(text('就读学校', 50)),
  grade: optional(text('年级', 20)),
  fatherName: optional(personName('父亲姓名')),
  fatherPhone: optional(phoneOrMask('父亲电话')),
  motherName: optional(personName('母亲姓名')),
  motherPhone: optional(phoneOrMask('母亲电话')),
  address: optional(text('家庭住址', 200)),
  remark: optional(paragraphs('备注', 500)),
  /** Who agreed to the child's data being kept. Clearing it records a withdrawal. */
  consentGuardian: optional(personName('同意的监护人')),
  custom: optional(CustomInput),
  siblingId: optional(reference('兄弟姐妹')).describe('A student whose family this one joins'),
});

export const Student = Stamped.extend({
  no: z.string(),
  name: z.string(),
  phone: WithPhones,
  schoolId: z.string(),
  schoolName: z.string(),
  sex: z.int().nullable(),
  sexName: MaybeText,
  birthday: MaybeText,
  department: MaybeText.describe('The public school that the child attends'),
  grade: MaybeText,
  fatherName: MaybeText,
  fatherPhone: MaybeWithPhones,
  motherName: MaybeText,
  motherPhone: MaybeWithPhones,
  address: MaybeWithPhones,
  remark: MaybeWithPhones,
  consentGuardian: MaybeText,
  consentTime: MaybeText,
  custom: CustomOutput,
  openid: MaybeText.describe('Of one of the parents who are bound to WeChat'),
  isWx: z.int().describe('1 when a parent is bound to WeChat'),
  archiveTime: MaybeText,
  anonymiseTime: MaybeText,
});
export type Student = z.infer<typeof Student>;

/** What a class list shows. Teachers see it, so it leaves out the family and the home. */
export const StudentBrief = Student.pick({
  id: true,
  no: true,
  name: true,
  phone: true,
  sex: true,
  sexName: true,
  schoolId: true,
  schoolName: true,
  department: true,
  grade: true,
  isWx: true,
  createTime: true,
});
export type StudentBrief = z.infer<typeof StudentBrief>;

export const studentListing = {
  filters: {
    name: 'text',
    no: 'text',
    phone: 'text',
    grade: 'text',
    department: 'text',
    sex: 'number',
    birthday: 'date',
    createTime: 'date',
  },
  sortable: ['name', 'no', 'birthday', 'createTime'],
  extra: { keyword: Keyword, schoolId: optional(reference('校区')) },
} as const;

/** Without one of these, a list leaves archived students out. */
export const archiveScopes = { archived: '已归档', all: '含已归档' } as const;

export const studentDictText = { sex: labels.sex, grade: GRADE_DICTIONARY };

export const SimilarStudent = Student.extend({
  likeness: z.enum(['duplicate', 'sibling', 'namesake']),
});
export type SimilarStudent = z.infer<typeof SimilarStudent>;

export const students = {
  ...recordEndpoints('/edu/student', {
    label: '学员',
    noun: 'student',
    topics: ['student', 'enrolment'],
    fields: StudentFields,
    row: Student,
    list: listInput({
      ...studentListing,
      extra: {
        ...studentListing.extra,
        archive: optional(textCode('归档状态', archiveScopes)),
        custom: CustomFilter,
        siblingOf: optional(reference('学员')),
      },
    }),
    dictText: studentDictText,
  }),
  similar: query('/edu/student/querySimilar', {
    summary: '查找重复学员与兄弟姐妹',
    access: 'student:list',
    input: StudentFields.pick({ name: true, phone: true, fatherPhone: true, motherPhone: true })
      .partial()
      .extend({ excludeId: optional(reference('学员')) }),
    output: z.array(SimilarStudent),
    reads: ['student'],
  }),
};

export const CHOOSE_A_STUDENT = '请先选择学员！';
