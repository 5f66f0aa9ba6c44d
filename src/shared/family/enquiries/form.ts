// What a stranger's phone may ask. The page's address is `ENQUIRY_PATH`, `#` and a code.
import {
  command,
  ENQUIRY_PATH,
  optional,
  paragraphs,
  personName,
  phone,
  query,
  reference,
  Repeatable,
  text,
  z,
} from '@shared/platform';
import { ClassLesson } from '@shared/teaching';

export const CODE_CLOSED = '这个二维码已停用或不完整，请直接联系校区';

export const trialsByForm = {
  /** From tomorrow, so that the desk can ring first. */
  daysAhead: 14,
  perLesson: 2,
  /** The form never takes these last places of a lesson. */
  placesKept: 1,
} as const;

const NO_CONSENT = '请先勾选同意，我们才能保存这些信息并联系您';

const OfCode = z.object({ code: z.string(CODE_CLOSED).regex(/^[\w-]{1,64}$/, CODE_CLOSED) });

const OfferedLesson = ClassLesson.pick({
  id: true,
  clazzName: true,
  startDate: true,
  beginTime: true,
  endTime: true,
}).extend({ courseName: z.string() });

export const enquiryForm = {
  form: query(`${ENQUIRY_PATH}form`, {
    summary: '在线咨询的表单',
    access: 'public',
    input: OfCode,
    output: z.object({
      organisationName: z.string(),
      schoolName: z.string(),
      courseNames: z.array(z.string()),
      lessons: z.array(OfferedLesson),
    }),
    reads: [],
  }),
  send: command(`${ENQUIRY_PATH}send`, {
    summary: '在线咨询',
    access: 'public',
    input: OfCode.extend({
      ...Repeatable,
      name: personName('孩子的姓名'),
      guardian: personName('家长的姓名'),
      phone: phone('联系电话'),
      interestCourse: optional(text('想了解的课程', 100)),
      lessonId: optional(reference('试听课节')),
      note: optional(paragraphs('留言', 300)),
      consents: z.boolean(NO_CONSENT).refine(Boolean, NO_CONSENT),
    }),
    output: z.object({
      isBooked: z.boolean().describe('Depends on the lesson alone, never on who the child is'),
    }),
    writes: ['lead'],
  }),
};
