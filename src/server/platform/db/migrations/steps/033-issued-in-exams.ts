import type { Migration } from '../schema';

const KEPT = `id, version, "createBy", "createTime", "updateBy", "updateTime", "examId", "campusId",
  "trackingNumber", company, "mailTime", "payType", postage, "parcelJson"`;

export const issuedInExams: Migration = ({ recordTable }) => [
  // Made anew, since SQLite cannot drop the rule of one parcel to a campus.
  `create table "earlierMail" as select * from "examMail"`,
  `drop table "examMail"`,
  recordTable(
    'examMail',
    `"examId" text not null references exam (id),
     "campusId" text not null references department (id),
     "trackingNumber" text not null,
     company text,
     "mailTime" text not null,
     "payType" integer,
     postage integer,
     "parcelJson" text not null,
     "praiseCount" integer not null,
     receiver text,
     phone text,
     address text,
     postcode text,
     unique ("examId", "trackingNumber")`,
  ),
  `insert into "examMail" (${KEPT}, "praiseCount")
   select ${KEPT}, coalesce((select "praiseCount" from "examCampus" entry
     where entry."examId" = mail."examId" and entry."campusId" = mail."campusId"), 0)
   from "earlierMail" mail`,
  `drop table "earlierMail"`,
  // An entry that was changed after the posting may no longer say where the parcel went.
  `update "examMail" set receiver = entry.receiver, phone = entry.phone, postcode = entry.postcode,
     address = province || case when city = province then '' else city end
       || coalesce(district, '') || street
   from "examCampus" entry
   where entry."examId" = "examMail"."examId" and entry."campusId" = "examMail"."campusId"
     and coalesce(entry."updateTime", entry."createTime") <= "examMail"."createTime"`,

  `alter table exam add column "certificateStem" text`,
  `update exam set "certificateStem" = sitting
   where "publishTime" is not null or "withdrawReason" is not null`,

  `alter table "examCampus" add column "roomSize" integer`,
  `alter table "examCampus" add column "examTime" text`,
  `alter table "examCampus" add column "ticketNotice" text`,
  `alter table candidate add column room integer`,
  `alter table candidate add column seat integer`,

  `alter table irregularity add column "isGenerated" integer not null default 0`,
  `update irregularity set "isGenerated" = 1 where items = '1' and exists (
     select 1 from "auditChange" change join audit on audit.id = change."auditId"
     where change."recordId" = irregularity.id and audit.summary = '生成违规校区')`,
];
