import { contract } from '@shared/boot';
import { addLibrary, aTextQuestion, sitPaper } from '../../scenes/papers';
import type { SweptArea } from '../campus';
import { NO_CAMPUS, SHARED } from '../cases';
import { importing } from '../imports';

const { courseCodes, courseExams, examPapers, homeworkPapers, lessonHomework, studentLinks } =
  contract;

const shared = {
  all: {
    ...SHARED,
    schoolId: NO_CAMPUS,
    libraryId: NO_CAMPUS,
    studentCourseId: NO_CAMPUS,
    studentLessonId: NO_CAMPUS,
  },
};

export const study: SweptArea = async (stage) => {
  const { admin, course } = stage;
  const [lesson] = await admin.call(contract.lessons.ofCourse, { courseId: course.id });
  const work = {
    studentLessonId: lesson!.id,
    studentCourseId: course.id,
    onlineHomeworkLibraryId: (await addLibrary(admin, 'homework', [aTextQuestion()])).id,
    onlineExamLibraryId: (await addLibrary(admin, 'exam', [aTextQuestion()])).id,
    minute: 30,
  };
  const homework = { lessonHomeworkId: (await admin.call(lessonHomework.add, work)).id };
  const exam = { courseExamId: (await admin.call(courseExams.add, work)).id };
  // Codes belong to no campus, but say who has redeemed them.
  const unused = [
    await admin.call(courseCodes.add, { courseId: course.id, code: 'BOOK-1' }),
    await admin.call(courseCodes.add, { courseId: course.id, code: 'BOOK-2' }),
  ];

  return async (campus) => {
    const { clerk, mark, usual } = campus;
    const { studentId, classId, schoolId } = usual;
    const { localUrl } = await clerk.call(studentLinks.make, { studentId });
    const { id: codeId, code } = unused.shift()!;
    await stage.holderOf(new URL(localUrl).hash.slice(1)).call(contract.study.redeem, { code });

    async function casesOf(papers: typeof examPapers, task: typeof homework | typeof exam) {
      const id = await sitPaper(stage, { studentId, classId, campusId: schoolId }, task, [mark]);
      const answer = stage.db.selectFrom('answer').select('id').where('paperId', '=', id);
      const marks = [{ ...(await answer.executeTakeFirstOrThrow()), isTrue: 1 }];
      const { version } = await clerk.call(papers.get, { id });
      return {
        all: { ...work, id, ids: id },
        mark: { marks },
        ...(await importing(campus, papers, { 答卷编号: id, 批改: '1对', 答卷版本: version })),
      };
    }

    return {
      lessonHomework: shared,
      courseExams: shared,
      questions: shared,
      courseCodes: { all: { id: codeId, selections: codeId, schoolId: NO_CAMPUS } },
      homeworkPapers: await casesOf(homeworkPapers, homework),
      examPapers: await casesOf(examPapers, exam),
    };
  };
};
