import { LINK_HEADER } from '@shared/platform';
import { librariesOf, QuestionType } from '@shared/curriculum';
import { contract } from '@shared/boot';
import { samplePng } from '../files/sample-files';
import { CLIP } from '../files/videos';
import { ApiUser } from '../servers/api-user';

/** Makes the student a new link, and gives whoever holds it. */
export async function linkFor(
  { url, admin }: { url: string; admin: ApiUser },
  { id: studentId }: { id: string },
) {
  const { localUrl } = await admin.call(contract.studentLinks.make, { studentId });
  const secret = new URL(localUrl).hash.slice(1);
  const holder = new ApiUser(url, undefined, { [LINK_HEADER]: secret });
  return Object.assign(holder, { secret, studentId, pageUrl: localUrl });
}

/** In the analysis of every question of `addOnlineCourse`. */
export const ANALYSIS = '月亮自己不发光';

/**
 * Three lessons with a video, homework on the first two, and an exam of 30 minutes on those two.
 * Each paper has a choice, whose second option is right, and a picture question.
 */
export async function addOnlineCourse(admin: ApiUser, title: string) {
  const { courses, lessons, questions, videoUploads } = contract;
  const { id: courseId } = await admin.call(courses.add, { title, lessonPrice: 1, lessonCount: 3 });
  const file = new File([CLIP], '月亮.mp4');
  const { id: videoId } = await admin.call(videoUploads.start, {
    name: file.name,
    size: file.size,
  });
  await admin.call(videoUploads.putPart, { id: videoId, number: 1, file });
  await admin.call(videoUploads.complete, { id: videoId });
  const lessonIds = [];
  for (const [at, name] of ['认识月亮', '北斗七星', '银河'].entries()) {
    const fields = { courseId, title: name, sortNo: at + 1, petal: 5, videoId };
    lessonIds.push((await admin.call(lessons.add, fields)).id);
  }

  async function addLibrary(kind: 'homework' | 'exam', name: string) {
    const { id: libraryId } = await admin.call(librariesOf[kind].add, { name: title + name });
    const shared = { libraryId, answerAnalysis: `<p>${ANALYSIS}，它反射太阳的光。</p>` };
    await admin.call(questions.add, {
      ...shared,
      type: QuestionType.choice,
      title: '月光是从哪里来的？',
      optionList: ['月亮', '太阳', '地球'].map((content) => ({
        content,
        isRight: Number(content === '太阳'),
      })),
    });
    const image = await admin.call(contract.files.upload, {
      file: new File([samplePng()], '月亮.png'),
    });
    await admin.call(questions.add, {
      ...shared,
      type: QuestionType.picture,
      title: '图里的月亮像什么？',
      image,
    });
    return libraryId;
  }

  const onlineHomeworkLibraryId = await addLibrary('homework', '练习');
  const homeworkIds = [];
  for (const studentLessonId of lessonIds.slice(0, 2)) {
    const fields = { studentLessonId, onlineHomeworkLibraryId };
    homeworkIds.push((await admin.call(contract.lessonHomework.add, fields)).id);
  }
  const { id: examId } = await admin.call(contract.courseExams.add, {
    studentCourseId: courseId,
    onlineExamLibraryId: await addLibrary('exam', '小测验'),
    lessonIds: lessonIds.slice(0, 2).join(),
    minute: 30,
  });
  return { courseId, lessonIds, homeworkIds, examId };
}
