// The five fixed methods become the first of the school's own accounts, under the same codes.
import type { Migration } from '../schema';

const BUILT_IN = { wechat: '微信', alipay: '支付宝', cash: '现金', card: '刷卡', transfer: '转账' };

export const payAccounts: Migration = ({ recordTable }) => [
  recordTable(
    'payAccount',
    `name text not null unique,
     kind text not null,
     "campusIds" text,
     "sortNo" integer not null,
     "isInUse" integer not null,
     remark text`,
  ),
  ...Object.entries(BUILT_IN).map(
    ([code, name], at) =>
      `insert into "payAccount" (id, version, "createBy", "createTime", name, kind, "sortNo", "isInUse")
       values ('${code}', 1, 'system', '2000-01-01 00:00:00', '${name}', '${code}', ${(at + 1) * 10}, 1)`,
  ),
  `alter table posting add column "payName" text`,
];
