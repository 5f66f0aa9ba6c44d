import type { Migration } from '../schema';

const OLD_TRIGGERS = ['enrolment_added', 'enrolment_moved', 'enrolment_removed', 'student_moved'];

const visitsOf = (studentId: string): string =>
  `insert into visit select "campusId", "studentId" from (
     select "campusId", "studentId" from enrolment where "studentId" = ${studentId}
     union select "campusId", "studentId" from booking where "studentId" = ${studentId}
     union select "campusId", "studentId" from charge
       where "studentId" = ${studentId} and "enrolmentId" is null
   ) as tie where not exists (
     select 1 from student where id = tie."studentId" and student."campusId" = tie."campusId")`;
export const recountVisits = (...studentIds: string[]): string[] =>
  studentIds.flatMap((id) => [`delete from visit where "studentId" = ${id}`, visitsOf(id)]);

const nameClassesAfter = (studentId: string): string =>
  `update class set (name, pinyin, initials) =
     (select '一对一 · ' || name, pinyin, initials from student where id = ${studentId})
   where "isOneToOne" = 1 and id in (select "classId" from booking
     join "classLesson" on "classLesson".id = booking."classLessonId" where "studentId" = ${studentId})`;

export const bookings: Migration = ({ recordTable, after, dialect }) => [
  `alter table course add column "isOneToOne" integer not null default 0`,
  `alter table class add column "isOneToOne" integer not null default 0`,
  `drop index class_time`,
  `create index class_time on class ("createTime", id, "isOneToOne")`,
  recordTable(
    'booking',
    `"campusId" text not null references department (id),
     "classLessonId" text not null references "classLesson" (id),
     "studentId" text not null references student (id),
     unique ("classLessonId", "studentId")`,
  ),
  `create index booking_student on booking ("studentId")`,
  `create index booking_campus on booking ("campusId")`,

  // A campus sees whoever has booked a lesson there, or bought one without a place.
  OLD_TRIGGERS.map((name) =>
    dialect === 'sqlite' ? `drop trigger ${name}` : `drop function ${name}() cascade`,
  ),
  ...['enrolment', 'booking'].flatMap((table) => [
    after(`${table}_added`, `insert on ${table}`, recountVisits('new."studentId"')),
    after(`${table}_removed`, `delete on ${table}`, recountVisits('old."studentId"')),
  ]),
  ...['enrolment', 'booking', 'charge'].map((table) =>
    after(
      `${table}_moved`,
      `update of "campusId", "studentId" on ${table}`,
      recountVisits('old."studentId"', 'new."studentId"'),
    ),
  ),
  after('charge_visited', 'insert on charge', [
    `insert into visit select new."campusId", id from student
     where new."enrolmentId" is null and id = new."studentId" and "campusId" <> new."campusId"
     on conflict do nothing`,
  ]),
  after('student_moved', 'update of "campusId" on student', recountVisits('new.id')),
  `delete from visit`,
  visitsOf('"studentId"'),

  // However a child's name changes: by an edit, a merge or anonymising.
  after('pupil_renamed', 'update of name on student', [nameClassesAfter('new.id')]),
  after('pupil_merged', 'update of "studentId" on booking', [nameClassesAfter('new."studentId"')]),
];
