import { mediaPathOf } from '@shared/platform';
import { isToDo, type study, type StudyCourse } from '@shared/study';
import {
  countOf,
  Refusal,
  type Handlers,
  type Produced,
  type StudentContext,
} from '@server/platform';
import { playbackOf, type Playback } from '@server/curriculum';
import { redeem } from '../course-codes/redeem';
import { petalsOf, wrongAnswersOf } from '../papers/achievements';
import { openPicture } from '../papers/pictures';
import { beginPaper, handIn, saveAnswer, type Task } from '../papers/sitting';
import { requireOpenLesson, requireOpenPaper, requireOpenTask } from './locks';
import { openCourses, requireOpenCourse } from './open-courses';
import { outlineOf } from './outline';
import { handedInPapers, showPaper, wrongAnswersByPaper } from './papers';

type Progress = Produced<typeof study.home>['courses'][number];

const NO_VIDEO = '这节课没有视频';

function progressOf({ id, title, lessons, exams }: StudyCourse): Progress {
  const open = lessons.filter(({ opensOn }) => !opensOn);
  const tasks = [
    ...open.flatMap(({ homework }) => homework),
    ...exams.filter(({ opensOn }) => !opensOn),
  ];
  const toDoCount = tasks.filter(isToDo).length;
  return { id, title, lessonCount: lessons.length, openCount: open.length, toDoCount };
}

async function begin(context: StudentContext, task: Task): Promise<{ id: string }> {
  const { classId, campusId } = await requireOpenTask(context, task);
  return beginPaper(context, { studentId: context.student.id, classId, campusId }, task);
}

async function playbackFor(context: StudentContext, lessonId: string): Promise<Playback> {
  const { videoId } = (await requireOpenLesson(context, lessonId)).lesson;
  if (!videoId) throw new Refusal(NO_VIDEO);
  return playbackOf(context.db, context.installation.dataDir, videoId);
}

export const studyHandlers: Handlers<typeof study> = {
  async home(_input, context) {
    const { id, name, linkId } = context.student;
    const courses = [];
    for (const course of await openCourses(context))
      courses.push(progressOf(await outlineOf(context, course)));
    return {
      linkId,
      name,
      courses,
      petals: (await petalsOf(context, id)).reduce((sum, { petal }) => sum + petal, 0),
      paperCount: (await handedInPapers(context)).length,
      wrongCount: await countOf(wrongAnswersOf(context, id).clearSelect()),
    };
  },

  redeem,
  course: async ({ courseId }, context) =>
    outlineOf(context, await requireOpenCourse(context, courseId)),

  async video({ lessonId }, context) {
    const playback = await playbackFor(context, lessonId);
    if ('streams' in playback) return playback.streams;
    return [{ definition: null, url: `${mediaPathOf(context.student.linkId)}/video/${lessonId}` }];
  },

  async videoFile({ lessonId }, context) {
    const playback = await playbackFor(context, lessonId);
    if ('streams' in playback) throw new Refusal(NO_VIDEO);
    return playback.file;
  },

  beginHomework: ({ id }, context) => begin(context, { lessonHomeworkId: id }),
  beginExam: ({ id }, context) => begin(context, { courseExamId: id }),
  paper: ({ paperId }, context) => showPaper(context, paperId),

  async picture({ paperId, number }, context) {
    const { studentId } = await requireOpenPaper(context, paperId);
    return openPicture(context, { studentId, paperId }, number);
  },

  async answer({ paperId, ...reply }, context) {
    const { studentId } = await requireOpenPaper(context, paperId);
    await saveAnswer(context, { studentId, paperId }, reply);
  },

  async handIn({ paperId }, context) {
    const { studentId } = await requireOpenPaper(context, paperId);
    await handIn(context, { studentId, paperId });
  },

  marks: (_input, context) => handedInPapers(context),
  wrongAnswers: (_input, context) => wrongAnswersByPaper(context),
};
