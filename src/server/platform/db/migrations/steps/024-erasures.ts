import type { Migration } from '../schema';

const ANONYMISED = `(select id, name, "anonymiseTime" from student where "anonymiseTime" is not null) gone`;

export const erasures: Migration = ({ table, allow, forbid }) => [
  table(
    'erasure',
    `"recordId" text not null primary key, "tableName" text not null, "createTime" text not null`,
  ),
  `insert into erasure ("recordId", "tableName", "createTime")
   select id, kind, min("anonymiseTime") from (
     select gone.id, 'student' as kind, "anonymiseTime" from ${ANONYMISED}
     union all
     select merged.id, 'student', "anonymiseTime"
       from ${ANONYMISED} join "mergedStudent" merged on merged."studentId" = gone.id
     union all
     select lead.id, 'lead', "anonymiseTime"
       from ${ANONYMISED} join lead on lead.name = gone.name and lead.phone = ''
     union all
     select change."recordId", 'lead', "anonymiseTime"
       from ${ANONYMISED} join "auditChange" change on change."tableName" = 'lead'
        and change."after" = 'null' and change."before" like '%' || gone.id || '%'
   ) covered group by id, kind`,

  // A remark may name a child.
  allow('dayClose', 'update'),
  forbid(
    'dayClose',
    `update of id, "campusId", "day", "floatAmount", "countedAmount", "closerId", "createTime"`,
  ),
];
