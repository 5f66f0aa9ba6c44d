import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';
import { NO_CAMPUS, SHARED } from '../cases';

const { lessons, timetables } = contract;

const shared = {
  all: {
    ...SHARED,
    schoolId: NO_CAMPUS,
    nextCourseId: NO_CAMPUS,
    chapterId: NO_CAMPUS,
    videoId: NO_CAMPUS,
    studentCourseCategoryId: NO_CAMPUS,
    studentCourseId: NO_CAMPUS,
    studentLessonId: NO_CAMPUS,
  },
};

export const curriculum: SweptArea = async ({ admin, course }) => {
  const courseId = course.id;
  const addLesson = async (sortNo: number) =>
    (await admin.call(lessons.add, { courseId, title: `第${sortNo}课`, sortNo, petal: 1 })).id;
  const [lessonId, unplanned] = [await addLesson(1), await addLesson(2)];

  return async ({ clerk, nameOf }) => {
    const { id } = await clerk.call(timetables.add, { name: nameOf('课程表'), courseId });
    const event = { courseTableId: id, lessonId, startDate: '2026-10-01' };
    await clerk.call(timetables.addEvent, event);

    return {
      courses: shared,
      categories: shared,
      chapters: shared,
      lessons: shared,
      videos: shared,
      homeworkLibraries: shared,
      examLibraries: shared,
      timetables: {
        all: { ...event, id, ids: id, name: '新课程表', startHour: 9, startMinute: 0 },
        addEvent: { lessonId: unplanned },
      },
    };
  };
};
