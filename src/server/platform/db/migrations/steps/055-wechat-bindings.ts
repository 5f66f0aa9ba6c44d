import type { Migration } from '../schema';

const GUARDIAN = `"guardianId" text references guardian (id) on delete cascade`;
const LINK = `"linkId" text references "familyLink" (id) on delete cascade`;

/** Nobody knows whose the earlier bindings are, so they keep their one child and get no link. */
export const wechatBindings: Migration = ({ table }) => [
  table(
    'wechatBinding',
    `id text not null primary key,
     openid text not null,
     ${GUARDIAN},
     ${LINK},
     "studentId" text references student (id) on delete cascade,
     "createTime" text,
     check (("linkId" is null) <> ("studentId" is null))`,
  ),
  `create index wechat_binding_openid on "wechatBinding" (openid)`,
  `create index wechat_binding_guardian on "wechatBinding" ("guardianId")`,
  `create index wechat_binding_link on "wechatBinding" ("linkId")`,
  `create index wechat_binding_student on "wechatBinding" ("studentId")`,
  `insert into "wechatBinding" (id, openid, "studentId")
   select id, openid, id from student where openid is not null`,
  `drop index student_openid`,
  `alter table student drop column openid`,
  `alter table "wechatScene" add column ${GUARDIAN}`,
  `alter table "wechatScene" add column ${LINK}`,
  `alter table message add column recipient text`,
];
