// Who has come, who has been rung after, and who has been collected.
import type { Migration } from '../schema';

export const arrivals: Migration = ({ recordTable }) => [
  recordTable(
    'arrival',
    `"campusId" text not null references department (id),
     "classLessonId" text not null references "classLesson" (id) on delete cascade,
     "studentId" text not null references student (id) on delete cascade,
     "arriveTime" text,
     "formerMark" text,
     "callNote" text,
     "departTime" text,
     collector text`,
  ),
  `create index arrival_lesson on arrival ("classLessonId")`,
  `create index arrival_student on arrival ("studentId")`,
  recordTable(
    'doorNote',
    `"studentId" text not null references student (id) on delete cascade,
     "careNote" text,
     collectors text,
     "cardNo" text unique`,
  ),
  `alter table session add column "isKiosk" integer`,
  `create index door_note_student on "doorNote" ("studentId")`,
];
