import { sql } from 'kysely';
import { every, follows, own, unscoped, type RuleField, type RuleFields } from '@server/platform';

/** A stand-in, or a teacher who is handing a class over, has it until their last lesson's day is over. */
const teacher: RuleField = (row, test, today) =>
  unscoped`(${test(`${row}.teacherId`)} or ${sql.id(row, 'id')} in (
    select due."classId" from "classLesson" due where ${test('due.teacherId')} and due."day" >= ${today}))`;

/** A single lesson counts until its day is over and its roll is called. */
const ofAnyClassJoined =
  (field: RuleField): RuleField =>
  (row, test, today) =>
    unscoped`${sql.id(row, 'id')} in (
      select place."studentId" from enrolment place join class joined on joined.id = place."classId"
      where place."leaveTime" is null and ${field('joined', test, today)}
      union select booked."studentId" from booking booked
        join "classLesson" held on held.id = booked."classLessonId"
        join class joined on joined.id = held."classId"
      where (held."day" >= ${today} or held."rollCallTime" is null or joined."isOneToOne" = 1)
        and ${field('joined', test, today)})`;

const author: RuleField = (row, test) =>
  unscoped`${sql.id(row, 'createBy')} in (select username from account author where ${test('author.id')})`;

export const teachingRuleFields: RuleFields = {
  'menu:students': {
    teacherId: ofAnyClassJoined(teacher),
    classTeacherId: ofAnyClassJoined(own('classTeacherId')),
    createBy: author,
    schoolId: own('campusId'),
    grade: own('grade'),
    department: own('publicSchool'),
    createTime: own('createTime'),
  },
  'menu:classes': {
    teacherId: teacher,
    classTeacherId: own('classTeacherId'),
    schoolId: own('campusId'),
    courseId: own('courseId'),
    className: own('name'),
    startClassTime: own('startDate'),
    startClassEndTime: own('endDate'),
  },
};

export const ofPlace = every(follows('student', 'studentId'), follows('class', 'classId'));
