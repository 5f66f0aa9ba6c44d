// Rules as SQL. Columns and operators come from the lists here; whatever was typed is bound.
import { sql, type RawBuilder } from 'kysely';
import {
  ruleColumnOf,
  RuleVariable,
  toFen,
  type RuleColumn,
  type ruleColumns,
  type RuledPage,
} from '@shared/platform';
import type { RowCondition } from '../../db/campus-scope';
import { anyOf, like, NO_ROW } from '../../db/queries/search';
import type { Reach, Rule } from './reach';

type Sql = RawBuilder<boolean>;
type Test = (column: string) => Sql;

/** Applies a rule's test to the row that the query calls `row`. */
type Field = (row: string, test: Test, today: string) => Sql;

export interface Viewer {
  userId: string;
  today: string;
}

const own =
  (column: string): Field =>
  (row, test) =>
    test(`${row}.${column}`);

/** A stand-in, or a teacher who is handing a class over, has it until their last lesson's day is over. */
const teacher: Field = (row, test, today) =>
  sql`(${test(`${row}.teacherId`)} or ${sql.id(row, 'id')} in (
    select due."classId" from "classLesson" due where ${test('due.teacherId')} and due."day" >= ${today}))`;

const ofAnyClassJoined =
  (field: Field): Field =>
  (row, test, today) =>
    sql`${sql.id(row, 'id')} in (
      select place."studentId" from enrolment place join class joined on joined.id = place."classId"
      where place."leaveTime" is null and ${field('joined', test, today)})`;

const author: Field = (row, test) =>
  sql`${sql.id(row, 'createBy')} in (select username from account author where ${test('author.id')})`;

const fields: { [Page in RuledPage]: Record<keyof (typeof ruleColumns)[Page], Field> } = {
  'menu:students': {
    teacherId: ofAnyClassJoined(teacher),
    classTeacherId: ofAnyClassJoined(own('classTeacherId')),
    createBy: author,
    schoolId: own('campusId'),
    grade: own('grade'),
    department: own('publicSchool'),
    createTime: own('createTime'),
  },
  'menu:classes': {
    teacherId: teacher,
    classTeacherId: own('classTeacherId'),
    schoolId: own('campusId'),
    courseId: own('courseId'),
    className: own('name'),
    startClassTime: own('startDate'),
    startClassEndTime: own('endDate'),
  },
  'menu:charges': {
    cashierId: own('cashierId'),
    schoolId: own('campusId'),
    chargeTime: own('createTime'),
    receivableAmount: own('receivableAmount'),
  },
};

const OPERATORS = { '=': sql`=`, '>': sql`>`, '>=': sql`>=`, '<': sql`<`, '<=': sql`<=` };

function testOf({ comparison, operand }: Rule, { kind }: RuleColumn, viewer: Viewer): Test {
  if (comparison === 'LIKE') return (column) => like(column, 'contains', operand);
  const operator = OPERATORS[comparison === '!=' ? '=' : comparison];
  const ids = operand.split(',').map((id) => (id === RuleVariable.user ? viewer.userId : id));
  const day = operand === RuleVariable.today ? viewer.today : operand;
  const tests: Record<typeof kind, Test> = {
    choice: (column) => sql`${sql.ref(column)} in (${sql.join(ids)})`,
    text: (column) => sql`${sql.ref(column)} = ${operand}`,
    date: (column) => sql`substr(${sql.ref(column)}, 1, 10) ${operator} ${day}`,
    money: (column) => sql`${sql.ref(column)} ${operator} ${toFen(Number(operand))}`,
  };
  return tests[kind];
}

function meets(rule: Rule, row: string, viewer: Viewer): Sql {
  const column = ruleColumnOf(rule.permissionId, rule.field);
  const ofPage: Partial<Record<string, Field>> = fields[rule.permissionId];
  const field = ofPage[rule.field];
  // A rule on a column that is no longer offered hides everything, rather than nothing.
  if (!column || !field) return NO_ROW;
  const holds = field(row, testOf(rule, column, viewer), viewer.today);
  // An empty column is not the value either.
  return rule.comparison === '!=' ? sql`(${holds}) is not true` : holds;
}

function allOf(conditions: readonly (Sql | undefined)[]): Sql | undefined {
  const present = conditions.filter((condition) => condition !== undefined);
  return present.length > 0 ? sql`(${sql.join(present, sql` and `)})` : undefined;
}

const LOGGED = [
  'student',
  'class',
  'enrolment',
  'charge',
  'receipt',
  'refund',
  'refundRequest',
  'file',
  'classLesson',
  'candidate',
  'paper',
];

/** Enrolments are never narrowed: head counts are made of them, and they name nobody. */
export function conditionsOf(reach: Reach, viewer: Viewer): RowCondition {
  function byRules(page: RuledPage, row: string): Sql | undefined {
    const lists = reach.get(page)?.map((rules) => rules.map((rule) => meets(rule, row, viewer)));
    return lists && anyOf(lists.flatMap((list) => allOf(list) ?? []));
  }

  /** The row of `table` that `row.column` names is in reach. */
  function follows(table: string, row: string, column: string): Sql | undefined {
    const alias = `ruled_${table}`;
    const condition = table === 'enrolment' ? ofPlace(alias) : inReach(table, alias);
    return (
      condition &&
      sql`exists (select 1 from ${sql.id(table)} ${sql.id(alias)}
        where ${sql.id(alias, 'id')} = ${sql.id(row, column)} and ${condition})`
    );
  }

  function ofPlace(row: string): Sql | undefined {
    return allOf([follows('student', row, 'studentId'), follows('class', row, 'classId')]);
  }

  /** Work done by course code alone counts as that of any class of its course at its campus. */
  function ofPapersClass(row: string): Sql | undefined {
    const [ofClass, alike] = [follows('class', row, 'classId'), inReach('class', 'ruled_class')];
    const courseId = sql`coalesce(
      (select "courseId" from "courseExam" where id = ${sql.id(row, 'courseExamId')}),
      (select "courseId" from "lessonHomework" homework join lesson on lesson.id = "lessonId"
        where homework.id = ${sql.id(row, 'lessonHomeworkId')}))`;
    return (
      ofClass &&
      sql`(${ofClass} or ${sql.id(row, 'classId')} is null and exists (select 1 from class ruled_class
        where ruled_class."campusId" = ${sql.id(row, 'campusId')}
          and ruled_class."courseId" = ${courseId} and ${alike}))`
    );
  }

  /** Without a charge, the row is of the student's credit. */
  function ofAccount(row: string): Sql | undefined {
    const ofCharge = follows('charge', row, 'chargeId');
    const ofCredit = allOf([
      sql`${sql.id(row, 'chargeId')} is null`,
      follows('student', row, 'studentId'),
    ]);
    return ofCharge && ofCredit && anyOf([ofCharge, ofCredit]);
  }

  function ofLog(row: string, table: string): Sql | undefined {
    const visible = follows(table, row, 'recordId');
    return visible && sql`(${sql.id(row, 'tableName')} != ${table} or ${visible})`;
  }

  function inReach(table: string, row: string): Sql | undefined {
    switch (table) {
      case 'student':
        return byRules('menu:students', row);
      case 'class':
        return byRules('menu:classes', row);
      case 'charge':
        return allOf([byRules('menu:charges', row), ofPlace(row)]);
      case 'receipt':
      case 'sale':
      case 'chargeTally':
        return follows('charge', row, 'chargeId');
      case 'posting':
      case 'refund':
      case 'refundRequest':
        return ofAccount(row);
      case 'classLesson':
        return follows('class', row, 'classId');
      case 'candidate':
        return follows('student', row, 'studentId');
      case 'paper':
        return allOf([follows('student', row, 'studentId'), ofPapersClass(row)]);
      case 'file': {
        const ofStudent = follows('student', row, 'studentId');
        return ofStudent && sql`(${sql.id(row, 'studentId')} is null or ${ofStudent})`;
      }
      case 'auditChange':
        return allOf(LOGGED.map((logged) => ofLog(row, logged)));
      default:
        return undefined;
    }
  }

  return inReach;
}
