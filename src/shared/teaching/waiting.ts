import {
  ById,
  CLASS_ID_SPELLING,
  command,
  MaybeWithPhones,
  optional,
  query,
  reference,
  Repeatable,
  text,
  WithPhones,
  z,
} from '@shared/platform';
import { CHOOSE_A_STUDENT } from '@shared/students';

const classId = reference('班级');

export const Waiter = z.object({
  id: z.string(),
  createTime: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  phone: WithPhones,
  remark: MaybeWithPhones,
});
export type Waiter = z.infer<typeof Waiter>;

export const waiting = {
  list: query('/edu/waiting/list', {
    summary: '候补名单',
    access: 'clazz:signUp',
    input: z.object({ classId }),
    spellings: CLASS_ID_SPELLING,
    output: z.array(Waiter).describe('First come, first listed'),
    reads: ['enrolment', 'student'],
  }),
  add: command('/edu/waiting/add', {
    summary: '登记候补',
    access: 'clazz:signUp',
    input: z.object({
      ...Repeatable,
      classId,
      studentId: reference('学员', CHOOSE_A_STUDENT),
      remark: optional(text('备注', 200)),
    }),
    spellings: CLASS_ID_SPELLING,
    output: z.object({ id: z.string() }),
    writes: ['enrolment'],
    done: '已登记候补',
  }),
  remove: command('/edu/waiting/delete', {
    summary: '取消候补',
    access: 'clazz:signUp',
    methods: ['DELETE'],
    input: ById,
    writes: ['enrolment'],
    done: '已取消候补',
  }),
};
