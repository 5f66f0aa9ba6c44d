import type { Migration } from '../schema';

export const menus: Migration = ({ table, recordTable }) => [
  [
    `version integer not null default 1`,
    `"createBy" text not null default 'system'`,
    `"createTime" text not null default ''`,
    `"updateBy" text`,
    `"updateTime" text`,
    `link text`,
    `redirect text`,
    `description text`,
    `"isRouted" integer not null default 1`,
    `"keepAlive" integer not null default 1`,
    `"alwaysShow" integer not null default 0`,
    `"whenDenied" text not null default '1'`,
    `status text not null default '1'`,
  ].map((column) => `alter table permission add column ${column}`),
  `update permission set "createTime" = (select min("createTime") from role)`,

  recordTable(
    'dataRule',
    `"permissionId" text not null references permission (id),
     name text not null,
     field text not null,
     comparison text not null,
     operand text not null,
     status text not null`,
  ),
  table(
    'roleDataRule',
    `"roleId" text not null references role (id) on delete cascade,
     "ruleId" text not null references "dataRule" (id),
     primary key ("roleId", "ruleId")`,
  ),
];
