import {
  ById,
  commands,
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

const changing = commands({ access: 'clazz:signUp', writes: ['enrolment'] });

export const waiting = {
  list: query('/edu/waiting/list', {
    summary: '候补名单',
    access: 'clazz:signUp',
    input: z.object({ classId }),
    output: z.array(Waiter).describe('First come, first listed'),
    reads: ['enrolment', 'student'],
  }),
  add: changing('/edu/waiting/add', {
    summary: '登记候补',
    input: z.object({
      ...Repeatable,
      classId,
      studentId: reference('学员', CHOOSE_A_STUDENT),
      remark: optional(text('备注', 200)),
    }),
    output: z.object({ id: z.string() }),
    done: '已登记候补',
  }),
  remove: changing('/edu/waiting/delete', {
    summary: '取消候补',
    methods: ['DELETE'],
    input: ById,
    done: '已取消候补',
  }),
};
