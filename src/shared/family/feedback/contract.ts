import {
  ById,
  command,
  commands,
  FAMILY_PATH,
  integer,
  listInput,
  MaybeText,
  mediaPathOf,
  optional,
  pageOf,
  paragraphs,
  query,
  reference,
  Repeatable,
  SentFile,
  z,
} from '@shared/platform';
import { ClassLesson, Mark } from '@shared/teaching';
import { familyQuery, ofChild } from '../page/kit';

export const feedbackLimits = {
  textLength: 1000,
  classPictures: 9,
  childPictures: 3,
  /** The page shrinks a photo to this many pixels on its longer side, which makes a few hundred kB. */
  pictureSide: 1600,
  pictureBytes: 2 * 1024 * 1024,
} as const;

export const mostPicturesFor = (studentId?: string | null): number =>
  studentId ? feedbackLimits.childPictures : feedbackLimits.classPictures;

const FeedbackPicture = z.object({
  id: z.string(),
  isWithheld: z.boolean().describe('A child who may be in it no longer has consent'),
});

/** What was written of one lesson, for the whole class or for one child. */
export const FeedbackPart = z.object({
  studentId: MaybeText.describe('Null for the whole class'),
  studentName: MaybeText,
  version: z.int().describe('0 until something has been sent'),
  text: MaybeText,
  pictures: z.array(FeedbackPicture),
  teacherName: MaybeText.describe('Who last changed it'),
});
export type FeedbackPart = z.infer<typeof FeedbackPart>;

export const FeedbackSheet = z.object({
  lesson: ClassLesson,
  whyLocked: MaybeText.describe('Why the caller cannot write it'),
  whole: FeedbackPart,
  children: z.array(FeedbackPart.extend({ mark: Mark, lacksConsent: z.boolean() })),
  keptOutNames: z
    .array(z.string())
    .describe("Who was there and may not be in the class's pictures"),
});
export type FeedbackSheet = z.infer<typeof FeedbackSheet>;

export const LessonFeedback = ClassLesson.extend({
  parts: z.array(FeedbackPart),
  canChange: z.boolean(),
});
export type LessonFeedback = z.infer<typeof LessonFeedback>;

export const PartFields = z.object({
  studentId: optional(reference('学员')).describe('None for the whole class'),
  version: integer('版本', 0, 2 ** 31 - 1).describe('As it was read'),
  text: optional(paragraphs('反馈', feedbackLimits.textLength)),
  pictureIds: z
    .array(reference('照片'), '照片不正确')
    .max(feedbackLimits.classPictures, `最多 ${feedbackLimits.classPictures} 张照片`)
    .default([])
    .transform((ids) => [...new Set(ids)])
    .describe('All that it is to have: those that stay, and new uploads'),
});

const READS = ['feedback', 'attendance', 'student'] as const;
const writing = commands({ access: 'feedback:write', writes: ['feedback'] });

export const lessonFeedback = {
  sheet: query('/edu/feedback/queryByLesson', {
    summary: '一节课的课后反馈',
    access: 'feedback:write',
    input: ById,
    output: FeedbackSheet,
    reads: READS,
  }),
  list: query('/edu/feedback/list', {
    summary: '课后反馈列表',
    access: 'feedback:list',
    input: listInput({
      extra: { classId: optional(reference('班级')), studentId: optional(reference('学员')) },
    }),
    output: pageOf(LessonFeedback),
    reads: READS,
  }),
  picture: query('/edu/feedback/picture/{id}', {
    summary: '查看课堂照片',
    access: ['feedback:list', 'feedback:write'],
    input: ById,
    output: z.file(),
    download: 'inline',
    reads: [],
  }),
  upload: command('/edu/feedback/upload', {
    summary: '上传课堂照片',
    access: 'feedback:write',
    input: z.object({ file: SentFile }),
    output: z.object({ id: z.string() }),
    upload: {
      maxBytes: feedbackLimits.pictureBytes,
      whenTooBig: `一张照片不能超过 ${feedbackLimits.pictureBytes / 1024 / 1024}M`,
    },
    writes: [],
  }),
  save: writing('/edu/feedback/save', {
    summary: '发送课后反馈',
    input: ById.extend({
      ...Repeatable,
      parts: z
        .array(PartFields, '反馈内容不正确')
        .min(1, '还没有写反馈')
        .describe('Those left out stay as they are. An empty one is withdrawn'),
    }),
    done: '已发给家长',
  }),
  withdraw: writing('/edu/feedback/withdraw', {
    summary: '撤回课后反馈',
    input: ById,
    done: '已撤回',
  }),
};

const ShownPart = z.object({
  isOwn: z.boolean().describe('For this child, and not for the whole class'),
  text: MaybeText,
  teacherName: MaybeText,
  pictureIds: z.array(z.string()),
});

export const familyFeedback = {
  feedback: familyQuery(`${FAMILY_PATH}feedback`, {
    summary: '老师的课后反馈',
    input: z.object({ ...ofChild, pageNo: integer('页码', 1, 10_000).default(1) }),
    output: z.object({
      lessons: z.array(
        ClassLesson.pick({
          id: true,
          startDate: true,
          beginTime: true,
          clazzName: true,
          lessonTitle: true,
        }).extend({ parts: z.array(ShownPart) }),
      ),
      hasMore: z.boolean(),
    }),
  }),
  feedbackPicture: familyQuery(`${mediaPathOf('{linkId}', FAMILY_PATH)}/feedback/{pictureId}`, {
    summary: '课堂照片',
    input: z.object({ linkId: reference('链接'), pictureId: reference('照片') }),
    output: z.file(),
    download: 'inline',
  }),
};
