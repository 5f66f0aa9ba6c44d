import type { Migration } from '../schema';

export const enquiries: Migration = ({ recordTable }) => [
  recordTable(
    'enquiryCode',
    `"campusId" text not null references department (id),
     code text not null unique,
     channel text not null,
     "studentId" text references student (id) on delete cascade,
     "offersTrial" integer not null,
     "isOpen" integer not null`,
  ),
  `create index enquiry_code_student on "enquiryCode" ("studentId")`,
  recordTable(
    'enquiry',
    `"campusId" text not null references department (id),
     "codeId" text references "enquiryCode" (id) on delete set null,
     "leadId" text not null references lead (id) on delete cascade,
     "trialId" text references trial (id) on delete set null,
     "requestId" text unique,
     "isNewLead" integer not null,
     channel text not null,
     guardian text not null,
     "interestCourse" text,
     note text,
     "wantedLesson" text,
     "replyTime" text`,
  ),
  `create index enquiry_of_code on enquiry ("codeId")`,
  `create index enquiry_lead on enquiry ("leadId")`,
  `create index enquiry_trial on enquiry ("trialId")`,
];
