import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';
import { NO_CAMPUS } from '../cases';
import { importing } from '../imports';

const { classSheets, comments, holidays, leave, scheduling, seats } = contract;
const { suspensions, timetables, waiting } = contract;

const weekly = {
  startDate: '2026-09-13',
  goCourseWeekTime: '7',
  goCourseBeginTime: '14:00',
  goCourseEndTime: '15:00',
};

export const teaching: SweptArea =
  async ({ course }) =>
  async (campus) => {
    const { clerk, mark, nameOf, usual, taughtLessonId, addClass, addLesson, enrol } = campus;
    const { schoolId, classId, studentId, lessonId, classroomId, reason } = usual;
    const spareRoom = (await campus.addRoom()).id;
    const emptyClass = (await addClass()).id;
    const standIn = (await campus.hire('teacher')).id;

    const layout = {
      templateName: nameOf('布局'),
      schoolId,
      seats: [1, 2].map((x) => ({ x, y: 1, type: 0 })),
    };
    const templateId = (await clerk.call(seats.save, layout)).id;
    const spareLayout = (await clerk.call(seats.save, { ...layout, templateName: nameOf('布局') }))
      .id;
    await clerk.call(contract.classrooms.edit, { id: classroomId, seatTemplateId: templateId });
    const seatId = (await clerk.call(seats.plan, { id: templateId })).seats[0]!.id;
    await clerk.call(seats.choose, { classId, studentId, seatId });

    const timetable = await clerk.call(timetables.add, {
      name: nameOf('课程表'),
      courseId: course.id,
    });
    const planned = (await clerk.call(contract.lessons.ofCourse, { courseId: course.id }))[0]!.id;
    const courseTableId = timetable.id;
    await clerk.call(timetables.addEvent, {
      courseTableId,
      lessonId: planned,
      startDate: '2026-10-01',
    });
    const follower = (await addClass(weekly)).id;
    await clerk.call(scheduling.chooseTimetable, { classId: follower, courseTableId });
    const entry = { id: planned, classId: follower };

    const onHoliday = await addLesson(classId, 3, '2026-10-24');
    const holiday = { schoolId, startDate: '2026-10-24', dayKind: 'holiday', name: mark } as const;
    await clerk.call(holidays.set, holiday);

    const hostClass = (await addClass()).id;
    const makeUp = await addLesson(hostClass, 2, '2026-10-18');
    const askLeave = async (id: string) =>
      (await clerk.call(leave.add, { studentId: id, lessonId, leaveDate: '2026-10-17', reason }))
        .id;
    const [away, madeUp] = [await enrol(classId), await enrol(classId)];
    const [leaveId, bookedId] = [await askLeave(away.studentId), await askLeave(madeUp.studentId)];
    await clerk.call(leave.bookMakeUp, { id: bookedId, lessonId: makeUp });

    const comment = await clerk.call(comments.add, { studentId, remark: mark });
    const pause = { studentId: away.studentId, classId, firstDay: '2026-11-01', reason };
    const suspension = await clerk.call(suspensions.add, pause);
    const fullClass = (await addClass({ capacity: 1 })).id;
    await enrol(fullClass);
    await clerk.call(waiting.add, { classId: fullClass, studentId: away.studentId });
    const [waiter] = await clerk.call(waiting.list, { classId: fullClass });

    const newClass = {
      className: '新班',
      capacity: 9,
      startClassTime: '2026-12-05',
      startClassEndTime: '2027-03-01',
    };

    return {
      classrooms: {
        all: {
          id: spareRoom,
          ids: spareRoom,
          name: '新教室',
          capacity: 9,
          seatTemplateId: templateId,
        },
      },
      classes: {
        all: { ...newClass, id: classId, termId: NO_CAMPUS },
        remove: { id: emptyClass },
        removeMany: { ids: emptyClass },
      },
      calendars: { week: { startDate: '2026-10-12', teacherId: usual.teacherId, classroomId } },
      scheduling: {
        all: {
          id: lessonId,
          startDate: '2026-10-02',
          startHour: 15,
          startMinute: 0,
          courseTableId,
        },
        catalogue: { classId: follower, selections: planned },
        catalogueEntry: entry,
        unscheduled: { classId: follower, selections: planned },
        chooseTimetable: { classId: emptyClass },
        applyDate: entry,
        applyDates: { classId: follower },
        setDate: entry,
        backfill: { ...entry, startDate: '2026-08-30' },
        setTeacher: { teacherId: standIn },
        correctTeacher: { id: taughtLessonId, teacherId: standIn },
      },
      terms: {
        all: { ...weekly, ...newClass, id: lessonId, resource: 'teacher' },
        preview: { classId: emptyClass },
        generate: { classId: emptyClass },
      },
      holidays: { all: { ...holiday, name: '放假', year: 2026, ids: onHoliday } },
      holidayNotices: { all: { year: 2026 } },
      classTeachers: { all: { id: classId } },
      leave: {
        all: { id: leaveId, leaveDate: '2026-10-17' },
        list: { studentId: away.studentId },
        ofStudent: { studentId: away.studentId },
        bookMakeUp: { lessonId: makeUp },
        cancelMakeUp: { id: bookedId },
      },
      comments: { all: { id: comment.id, remark: '很好' } },
      waiting: { all: { id: waiter!.id, classId: fullClass } },
      seats: {
        all: { ...layout, id: templateId, seatId },
        save: [{ templateName: '新布局' }, { templateId: spareLayout, templateName: '新布局' }],
        remove: { id: spareLayout },
      },
      suspensions: {
        all: { id: suspension.id, firstDay: '2026-11-01', resumeDay: '2026-11-08' },
        list: { studentId: away.studentId },
      },
      classSheets: {
        all: { id: classId, termId: NO_CAMPUS },
        ...(await importing(campus, classSheets, {
          班级名称: '新班',
          课程: course.title,
          校区: `${mark}校区`,
          满班人数: 9,
          开课日期: '2026-10-01',
          结课日期: '2026-12-01',
        })),
      },
    };
  };
