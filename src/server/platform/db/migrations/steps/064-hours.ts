import type { Migration } from '../schema';

export const hours: Migration = ({ recordTable }) => [
  recordTable(
    'campusHours',
    `"campusId" text not null references department (id), openings text not null`,
  ),
  `create unique index campus_hours_campus on "campusHours" ("campusId")`,
  recordTable(
    'teacherHours',
    `"teacherId" text not null references account (id), openings text not null`,
  ),
  `create unique index teacher_hours_teacher on "teacherHours" ("teacherId")`,
];
