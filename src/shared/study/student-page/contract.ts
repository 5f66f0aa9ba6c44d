// The calls of the student's page. None takes a student's id: the link says whose they are.
import {
  commands,
  integer,
  MaybeText,
  mediaPathOf,
  optional,
  paragraphs,
  query,
  reference,
  STUDY_PATH,
  text,
  z,
} from '@shared/platform';
import { ofCourse, WRITTEN_ANSWER_LENGTH } from '@shared/curriculum';

const OpensOn = MaybeText.describe('The day on which it opens; null once it is open');

const Task = z.object({
  id: z.string(),
  name: z.string(),
  questionCount: z.int(),
  paperId: MaybeText.describe('Null, like `state`, until the student has begun'),
  state: z.int().nullable(),
});
export type StudyTask = z.infer<typeof Task>;

const Lesson = z.object({
  id: z.string(),
  number: z.int(),
  title: z.string(),
  chapterName: MaybeText,
  opensOn: OpensOn,
  hasVideo: z.boolean(),
  petal: z.int(),
  hasEarnedPetals: z.boolean(),
  homework: z.array(Task),
});
export type StudyLesson = z.infer<typeof Lesson>;

const Exam = Task.extend({ minutes: z.int(), opensOn: OpensOn });
export type StudyExam = z.infer<typeof Exam>;

const Course = z.object({
  id: z.string(),
  title: z.string(),
  lessons: z.array(Lesson),
  exams: z.array(Exam),
});
export type StudyCourse = z.infer<typeof Course>;

const Question = z.object({
  number: z.int(),
  type: z.int(),
  title: z.string(),
  content: MaybeText,
  pictureUrl: MaybeText,
  options: z.array(z.string()),
  chosenOption: z.int().nullable(),
  written: MaybeText,
  outcome: z
    .object({
      isRight: z.boolean().nullable().describe('Null until a teacher has marked it'),
      rightOption: z.int().nullable(),
      analysis: MaybeText,
    })
    .nullable()
    .describe('Null until the paper is handed in'),
});
export type StudyQuestion = z.infer<typeof Question>;

const PaperSummary = z.object({
  id: z.string(),
  name: z.string(),
  courseTitle: z.string(),
  isExam: z.boolean(),
  state: z.int(),
  handInTime: MaybeText,
  annotation: MaybeText,
  questionCount: z.int(),
  rightCount: z.int().nullable().describe('Null until the paper is handed in'),
});
export type PaperSummary = z.infer<typeof PaperSummary>;

const Paper = PaperSummary.extend({
  courseId: z.string(),
  lessonId: MaybeText.describe('Null for an exam'),
  remainingMs: z.int().nullable().describe("Of an exam under way, by the server's clock"),
  ranOutOfTime: z.boolean(),
  petal: z.int().describe('What handing in homework of this lesson earns'),
  questions: z.array(Question),
});
export type StudyPaper = z.infer<typeof Paper>;

const access = 'studentLink';
const reading = { access, reads: [] } as const;
const writing = commands({ access, writes: [] });
const showing = { ...reading, output: z.file(), download: 'inline' } as const;

const MEDIA = mediaPathOf('{linkId}');
const ofLink = { linkId: reference('学习链接') };
const ofLesson = { lessonId: reference('课节') };
const ofPaper = { paperId: reference('答卷') };
const ofQuestion = { ...ofPaper, number: integer('题号', 1, 9999) };
const Begun = z.object({ id: z.string().describe("The paper's") });

export const study = {
  home: query(`${STUDY_PATH}home`, {
    ...reading,
    summary: '学员的学习首页',
    output: z.object({
      linkId: z.string(),
      name: z.string(),
      petals: z.int(),
      paperCount: z.int(),
      wrongCount: z.int(),
      courses: z.array(
        Course.pick({ id: true, title: true }).extend({
          lessonCount: z.int(),
          openCount: z.int(),
          toDoCount: z.int(),
        }),
      ),
    }),
    opensMedia: true,
  }),
  redeem: writing(`${STUDY_PATH}redeem`, {
    summary: '学员兑换教材码',
    input: z.object({ code: text('教材码', 50) }),
    output: z.object({ courseId: z.string(), title: z.string() }),
    done: '兑换成功',
  }),
  course: query(`${STUDY_PATH}course`, {
    ...reading,
    summary: '学员的课节、作业和考试',
    input: z.object(ofCourse),
    output: Course,
  }),
  video: query(`${STUDY_PATH}video`, {
    ...reading,
    summary: '学员的视频地址',
    input: z.object(ofLesson),
    output: z.array(z.object({ definition: MaybeText, url: z.string() })),
  }),

  beginHomework: writing(`${STUDY_PATH}beginHomework`, {
    summary: '学员开始做作业',
    input: z.object({ id: reference('作业') }),
    output: Begun,
  }),
  beginExam: writing(`${STUDY_PATH}beginExam`, {
    summary: '学员开始考试',
    input: z.object({ id: reference('考试') }),
    output: Begun,
  }),
  paper: query(`${STUDY_PATH}paper`, {
    ...reading,
    summary: '学员的答卷',
    input: z.object(ofPaper),
    output: Paper,
  }),
  answer: writing(`${STUDY_PATH}answer`, {
    summary: '学员保存答案',
    input: z.object({
      ...ofQuestion,
      chosenOption: optional(integer('选项', 0, 25)),
      written: optional(paragraphs('答案', WRITTEN_ANSWER_LENGTH)),
    }),
    isDraft: true,
  }),
  handIn: writing(`${STUDY_PATH}handIn`, {
    summary: '学员提交答卷',
    input: z.object(ofPaper),
    done: '已提交',
  }),
  marks: query(`${STUDY_PATH}marks`, {
    ...reading,
    summary: '学员的成绩和评语',
    output: z.array(PaperSummary),
  }),
  wrongAnswers: query(`${STUDY_PATH}wrongAnswers`, {
    ...reading,
    summary: '学员的错题',
    output: z.array(PaperSummary.extend({ questions: z.array(Question) })),
  }),

  videoFile: query(`${MEDIA}/video/{lessonId}`, {
    ...showing,
    summary: '学员观看视频',
    input: z.object({ ...ofLink, ...ofLesson }),
  }),
  picture: query(`${MEDIA}/picture/{paperId}/{number}`, {
    ...showing,
    summary: '学员查看题目的图片',
    input: z.object({ ...ofLink, ...ofQuestion }),
  }),
};
