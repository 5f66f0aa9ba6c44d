// Takes a charge's roles apart: the order, its lines, and what each line entitles a child to.
import type { Migration } from '../schema';

export const orders: Migration = (schema) => {
  const { dialect, table, recordTable, forbid, allow } = schema;

  /** SQLite cannot relax a column, so there it is replaced. No index or trigger may name it. */
  const optional = (name: string, column: string, target: string): string[] =>
    dialect === 'postgres'
      ? [`alter table ${name} alter column "${column}" drop not null`]
      : [
          `alter table ${name} add column relaxed text references ${target} (id)`,
          `update ${name} set relaxed = "${column}"`,
          `alter table ${name} drop column "${column}"`,
          `alter table ${name} rename column relaxed to "${column}"`,
        ];

  return [
    recordTable(
      'product',
      `name text not null unique,
       kind text not null,
       price integer not null check (price >= 0),
       units integer,
       "giftUnits" integer,
       "courseIds" text,
       "campusIds" text,
       prices text not null,
       "validDays" integer,
       "startsOnUse" integer not null,
       "startDate" text,
       "endDate" text,
       "weeklyCap" integer,
       "isShared" integer not null,
       "isOnSale" integer not null`,
    ),

    table(
      'saleOrder',
      `id text not null primary key,
       "campusId" text not null references department (id),
       "studentId" text not null references student (id),
       "serialNumber" text not null unique,
       "receivableAmount" integer not null,
       remark text,
       "voidReason" text,
       "cashierId" text not null references account (id),
       "createTime" text not null`,
    ),
    `insert into "saleOrder"
     select id, "campusId", "studentId", "serialNumber", "receivableAmount", remark,
       case status when 'voided' then "closeReason" end, "cashierId", "createTime" from charge`,
    `create index order_student on "saleOrder" ("studentId")`,
    `create index order_campus on "saleOrder" ("campusId", "createTime", id)`,
    `create index order_time on "saleOrder" ("createTime")`,
    forbid(
      'saleOrder',
      'delete',
      `update of "campusId", "serialNumber", "cashierId", "createTime"`,
    ),

    allow('charge', 'update'),
    ...['student', 'class', 'enrolment'].map((index) => `drop index charge_${index}`),
    optional('charge', 'classId', 'class'),
    optional('charge', 'enrolmentId', 'enrolment'),
    ...[
      `"orderId" text references "saleOrder" (id)`,
      `kind text not null default 'class'`,
      `name text not null default ''`,
      `"productId" text references product (id)`,
      `"giftSize" integer not null default 0`,
      `"courseIds" text`,
      `"campusIds" text`,
      `"isShared" integer not null default 0`,
      `"weeklyCap" integer`,
      `"validDays" integer`,
      `"startDate" text`,
      `"endDate" text`,
      `"startsOnUse" integer not null default 0`,
    ].map((column) => `alter table charge add column ${column}`),
    `update charge set "orderId" = id, name = coalesce(
       (select "courseName" from receipt where receipt."serialNumber" = charge."serialNumber"),
       (select title from class join course on course.id = class."courseId"
        where class.id = charge."classId"))`,
    `create index charge_student on charge ("studentId", "classId", status, "lessonNumber", id)`,
    `create index charge_class on charge ("classId")`,
    `create index charge_enrolment on charge ("enrolmentId")`,
    `create index charge_order on charge ("orderId")`,
    `create index charge_product on charge ("productId") where "productId" is not null`,
    `create index charge_valid on charge (kind, "endDate") where "classId" is null`,
    forbid(
      'charge',
      `update of "campusId", "classId", "serialNumber", "chargeMode", "lessonNumber", "lessonPrice",
         "receivableAmount", "discountAmount", "refundPolicy", "cashierId", "createTime", kind`,
    ),

    allow('receipt', 'update'),
    `drop index receipt_charge`,
    optional('receipt', 'chargeId', 'charge'),
    `alter table receipt add column "orderId" text references "saleOrder" (id)`,
    `update receipt set "orderId" = "chargeId"`,
    `create index receipt_order on receipt ("orderId")`,
    forbid(
      'receipt',
      `update of "campusId", "orderId", "chargeId", "serialNumber", "cashierId", "businessDay",
         "dueAmount", "creditAmount", "arrearsAmount", "createTime"`,
    ),

    allow('sale', 'update'),
    `drop index sale_charge`,
    optional('sale', 'chargeId', 'charge'),
    ...[
      `"orderId" text references "saleOrder" (id)`,
      `"studentId" text references student (id)`,
      `kind text not null default 'goods'`,
      `"productId" text references product (id)`,
      `"creditAmount" integer not null default 0`,
    ].map((column) => `alter table sale add column ${column}`),
    `update sale set "orderId" = "chargeId",
       "studentId" = (select "studentId" from charge where charge.id = sale."chargeId")`,
    `create index sale_order on sale ("orderId")`,
    `create index sale_student on sale ("studentId")`,
    `create index sale_product on sale ("productId") where "productId" is not null`,
    forbid('sale', `update of "campusId", "orderId", kind, "unitPrice", quantity, "creditAmount"`),

    table(
      'stockMove',
      `id text not null primary key,
       "campusId" text not null references department (id),
       "productId" text not null references product (id),
       kind text not null,
       quantity integer not null,
       balance integer not null check (balance >= 0),
       turn integer not null,
       "saleId" text references sale (id),
       "otherCampusId" text references department (id),
       note text,
       "cashierId" text not null references account (id),
       "createTime" text not null,
       unique ("productId", "campusId", turn)`,
    ),
    `create index stock_move_sale on "stockMove" ("saleId")`,
    forbid(
      'stockMove',
      'delete',
      `update of "campusId", "productId", kind, quantity, balance, turn`,
    ),

    `alter table class add column "unitsPerLesson" integer not null default 100`,
    `alter table attendance add column units integer`,
    `alter table attendance add column "payerId" text references charge (id)`,
    `create index attendance_payer on attendance ("payerId") where "payerId" is not null`,
    `create index unpaid_lesson_student on "unpaidLesson" ("studentId")`,
    `alter table "refundRequest" add column size integer`,
  ];
};
