import { z } from '../zod';
import { labels } from '../labels';
import { limits } from '../limits';
import {
  Amount,
  amount,
  integer,
  MaybeText,
  numericCode,
  optional,
  paragraphs,
  text,
} from './fields';
import { Keyword, listInput } from './lists';
import { recordEndpoints, Stamped } from './records';

export const CourseFields = z.object({
  title: text('课程名称', 50),
  lessonPrice: amount('课节单价'),
  lessonCount: integer('课节数', 1, limits.lessons),
  chargeMode: optional(numericCode('收费方式', labels.chargeMode)),
  includeOnLineType: optional(numericCode('授课方式', labels.includeOnLineType)),
  bookName: optional(text('教材名称', 50)),
  bookPrice: optional(amount('教材单价')),
  briefIntroduction: optional(paragraphs('课程简介', 500)),
});

export const Course = Stamped.extend({
  title: z.string(),
  lessonPrice: Amount,
  lessonCount: z.int(),
  chargeMode: z.int(),
  includeOnLineType: z.int(),
  bookName: MaybeText,
  bookPrice: Amount.nullable(),
  briefIntroduction: MaybeText,
});
export type Course = z.infer<typeof Course>;

export const courses = recordEndpoints('/edu/studentCourse', {
  label: '课程',
  noun: 'course',
  topics: ['course'],
  fields: CourseFields,
  row: Course,
  list: listInput({
    filters: { title: 'text', chargeMode: 'number', includeOnLineType: 'number' },
    sortable: ['title', 'lessonPrice', 'lessonCount', 'createTime'],
    extra: { keyword: Keyword },
  }),
  dictText: { chargeMode: labels.chargeMode, includeOnLineType: labels.includeOnLineType },
});
