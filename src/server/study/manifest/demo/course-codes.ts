import { enrolments } from '@shared/desk';
import { courseCodes, studentLinks, study } from '@shared/study';
import type { Stage } from '@server/platform';

const CODES_A_COURSE = 12;

/** In each class under way of a course with a book, one student has a link and has used a code. */
export async function addCourseCodes(stage: Stage): Promise<void> {
  const { admin, courses, classes, openLink, today } = stage;
  for (const { id: courseId } of courses.filter(({ bookName }) => bookName)) {
    const ids = await admin(courseCodes.generate, { courseId, quantity: CODES_A_COURSE });
    const underWay = classes.filter(
      (row) =>
        row.courseId === courseId && row.startClassTime <= today && today <= row.startClassEndTime,
    );
    for (const { id: classId } of underWay) {
      const [[student], id] = [await admin(enrolments.roster, { classId }), ids.pop()];
      if (!student || !id) continue;
      const { localUrl } = await admin(studentLinks.make, { studentId: student.id });
      await openLink(localUrl)(study.redeem, await admin(courseCodes.get, { id }));
    }
  }
}
