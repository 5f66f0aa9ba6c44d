// Completes a move's campuses, classes, courses, staff and rooms from whatever its sheets say of them.
import { maxBy } from 'es-toolkit';
import { addDays, groupedBy, labels, OrgCategory } from '@shared/platform';
import { courseForms } from '@shared/curriculum';
import { EVERY_COURSE, ONE_TO_ONE } from '@shared/money';
import {
  CLASS_DETAILS,
  HEAD_OFFICE,
  SHEET_KINDS,
  sheetDefinitions,
  UnknownName,
  type SheetKind,
} from '@shared/moving';
import { findRows, spellName, type Context, type Db } from '@server/platform';
import type { Answers } from '../store';
import { Draft, linesOf, type Line } from './draft';
import { Names, type Mention, type Named } from './names';
import { priceIn } from './prices';
import { splitClasses } from './untangle';

const USUAL = { capacity: 20, lessonCount: 16, termDays: 182, post: '教师' } as const;

interface Existing {
  campuses: string[];
  departments: string[];
  headOffice: string;
  classes: Named[];
  courses: string[];
  staff: string[];
  usernames: Map<string, string>;
  rooms: (Named & { capacity: number })[];
}

async function existingIn(db: Db): Promise<Existing> {
  const departments = await db
    .selectFrom('department')
    .select(['id', 'name', 'category', 'parentId'])
    .orderBy('orgCode')
    .execute();
  const placed = <Row extends { campusId: string }>(row: Row): Row & { campus: string } => ({
    ...row,
    campus: departments.find(({ id }) => id === row.campusId)?.name ?? '',
  });
  const accounts = await db.selectFrom('account').select(['username', 'realname']).execute();
  return {
    campuses: departments
      .filter(({ category }) => category === OrgCategory.campus)
      .map(({ name }) => name),
    headOffice: departments.find(({ parentId }) => !parentId)?.name ?? HEAD_OFFICE,
    departments: [HEAD_OFFICE, ...departments.map(({ name }) => name)],
    classes: (await findRows(db, 'class', { isOneToOne: 0 }, ['name', 'campusId'])).map(placed),
    courses: (await db.selectFrom('course').select('title').execute()).map(({ title }) => title),
    staff: accounts.map(({ realname }) => realname),
    usernames: new Map(accounts.map(({ username, realname }) => [username, realname])),
    rooms: (
      await db.selectFrom('classroom').select(['name', 'campusId', 'capacity']).execute()
    ).map(placed),
  };
}

const everywhereNamed = (names: readonly string[]): Named[] =>
  names.map((name) => ({ name, campus: '' }));
const textsOf = (lines: readonly Line[], input: string): string[] =>
  lines.map((line) => line.text(input)).filter(Boolean);
const placedOf = (lines: readonly Line[], input: string): Named[] =>
  lines.map((line) => ({ name: line.text(input), campus: line.text('schoolId') }));
const mentionsIn = (lines: readonly Line[], input: string, rest?: Partial<Mention>): Mention[] =>
  lines.filter((line) => line.text(input)).map((line) => ({ line, input, campus: '', ...rest }));
/** A class or a room is nothing without its campus, so such a row waits for one. */
const placedMentionsIn = (lines: readonly Line[], input: string): Mention[] =>
  mentionsIn(lines, input)
    .map((one) => ({ ...one, campus: one.line.text('schoolId') }))
    .filter(({ campus }) => campus);

function commonest<Value>(values: readonly Value[]): Value | undefined {
  return maxBy([...groupedBy(values, (value) => value)], ([, equals]) => equals.length)?.[0];
}

/** 书法乙班 and 书法2班 are classes of 书法. */
const courseOfClass = (name: string): string =>
  name.replace(/[\s(（]*[甲乙丙丁A-Za-z\d一二三四五六七八九十]{0,2}[\s)）]*班$/, '') || name;

export class Premises {
  /** The lists of what will be created, by kind. */
  readonly #made = new Map<SheetKind, Draft>();
  readonly #names: Names;
  campuses: string[] = [];

  private constructor(
    readonly sheets: readonly Draft[],
    readonly existing: Existing,
    readonly answers: Answers,
    readonly today: string,
  ) {
    this.#names = new Names(answers.names);
  }

  /** Each step may name what a later one creates. */
  static async of(
    { db, today }: Context,
    sheets: readonly Draft[],
    answers: Answers,
  ): Promise<Premises> {
    const premises = new Premises(sheets, await existingIn(db), answers, today);
    premises.#splitClasses();
    premises.#settleCampuses();
    premises.#fillCampuses();
    premises.#settleClasses();
    premises.#settleCourses();
    premises.#settleStaff();
    premises.#settleRooms();
    return premises;
  }

  get drafts(): Draft[] {
    return [...this.sheets, ...this.#made.values()];
  }

  get unknownNames(): UnknownName[] {
    return this.#names.unknown;
  }

  #lines = (...kinds: SheetKind[]): Line[] => linesOf(this.drafts, ...kinds);

  #make(kind: SheetKind, input: string, { name, campus }: Named): Line {
    const draft = this.#made.get(kind) ?? new Draft(kind, sheetDefinitions[kind]);
    this.#made.set(kind, draft);
    const line = draft.add(`${kind} ${campus} ${name}`, this.answers.cells);
    line.set(input, name);
    line.set('schoolId', campus);
    return line;
  }

  #splitClasses(): void {
    const names = new Set([
      ...this.existing.classes.map(({ name }) => name),
      ...textsOf(this.#lines('class'), 'className'),
    ]);
    for (const sheet of this.sheets)
      if (sheet.kind === 'balance') splitClasses(sheet, (name) => names.has(name));
  }

  #settleCampuses(): void {
    for (const line of this.#lines('student'))
      if (line.text('schoolId') === HEAD_OFFICE) line.set('schoolId', this.existing.headOffice);
    const declared = textsOf(this.#lines('campus'), 'departName');
    const known = everywhereNamed([...this.existing.departments, ...declared]);
    const mentions = [
      ...mentionsIn(this.#lines(...SHEET_KINDS), 'schoolId'),
      ...mentionsIn(this.#lines('staff'), 'selecteddeparts', { isList: true }),
      ...mentionsIn(this.#lines('balance'), 'campusIds', { isList: true }),
      ...mentionsIn(this.#lines('product'), 'schoolIds', { isList: true }),
    ];
    for (const wanted of this.#names.settle('campus', known, mentions))
      this.#make('campus', 'departName', wanted);
    this.campuses = [
      ...new Set([...this.existing.campuses, ...textsOf(this.#lines('campus'), 'departName')]),
    ];
  }

  /** Where there is only one that it could be. */
  #fillCampuses(): void {
    const [only] = this.campuses.length === 1 ? this.campuses : [];
    for (const line of this.#lines('room', 'class', 'student', 'balance', 'lead'))
      line.fill('schoolId', only);
    for (const line of this.#lines('staff')) line.fill('selecteddeparts', only);
    const balances = this.#lines('balance');
    const classes = [
      ...this.existing.classes,
      ...placedOf(this.#lines('class'), 'className'),
      ...placedOf(balances, 'classId'),
    ];
    const byName = groupedBy(
      classes.filter(({ name, campus }) => name && campus),
      ({ name }) => name,
    );
    const soleCampus = new Map(
      [...byName].map(([name, all]) => [name, new Set(all.map(({ campus }) => campus))]),
    );
    for (const line of balances) {
      const [campus, other] = soleCampus.get(line.text('classId')) ?? [];
      if (!other) line.fill('schoolId', campus);
    }
  }

  #settleClasses(): void {
    const balances = this.#lines('balance');
    // One-to-one lessons have a course and no class, whatever column the old system put them in.
    for (const line of balances) {
      if (line.text('originId')) continue;
      if (line.value('kind') !== 'oneToOne' && !ONE_TO_ONE.test(line.text('classId'))) continue;
      line.fill('courseIds', line.text('classId'));
      line.set('classId', '');
    }
    const known = [...this.existing.classes, ...placedOf(this.#lines('class'), 'className')];
    for (const wanted of this.#names.settle('class', known, placedMentionsIn(balances, 'classId')))
      this.#make('class', 'className', wanted);

    const pupils = groupedBy(
      balances,
      (line) => `${line.text('schoolId')} ${line.text('classId')}`,
    );
    for (const line of this.#lines('class')) {
      const [name, campus] = [line.text('className'), line.text('schoolId')];
      const own = pupils.get(`${campus} ${name}`) ?? [];
      for (const input of CLASS_DETAILS) line.fill(input, commonest(textsOf(own, input)));
      const courses = textsOf(own, 'courseIds').filter(
        (text) => !/[、,，]/.test(text) && text !== EVERY_COURSE.text,
      );
      line.fill('courseId', commonest(courses) ?? courseOfClass(name));
      const room = this.existing.rooms.find(
        (one) => one.campus === campus && one.name === line.text('classroomId'),
      );
      const declared = this.#lines('room').find(
        (one) => one.text('schoolId') === campus && one.text('name') === line.text('classroomId'),
      );
      const seats = Number(room?.capacity ?? declared?.value('capacity') ?? Infinity);
      line.fill(
        'capacity',
        Math.max(
          Math.min(USUAL.capacity, seats),
          new Set(own.map((one) => one.text('studentName') + one.text('phone'))).size,
        ),
      );
      line.fill('startClassTime', this.today);
      const from = [String(line.value('startClassTime') ?? ''), this.today].toSorted().at(-1) ?? '';
      line.fill('startClassEndTime', addDays(from, USUAL.termDays));
    }
  }

  #settleCourses(): void {
    const [classes, balances] = [this.#lines('class'), this.#lines('balance')];
    const declared = textsOf(this.#lines('course'), 'title');
    const known = everywhereNamed([...this.existing.courses, ...declared, EVERY_COURSE.text]);
    const mentions = [
      ...mentionsIn(classes, 'courseId'),
      ...mentionsIn(this.#lines('balance', 'product'), 'courseIds', { isList: true }),
    ];
    for (const wanted of this.#names.settle('course', known, mentions))
      this.#make('course', 'title', wanted);

    const courseOf = new Map(
      classes.map((line) => [line.text('className'), line.text('courseId')]),
    );
    const sold = groupedBy(
      balances,
      (line) => line.text('courseIds') || courseOf.get(line.text('classId')),
    );
    for (const line of this.#lines('course')) {
      const title = line.text('title');
      const [taught, bought] = [
        classes.filter((one) => one.text('courseId') === title),
        sold.get(title) ?? [],
      ];
      const isOneToOne =
        ONE_TO_ONE.test(title) || bought.some((one) => one.value('kind') === 'oneToOne');
      line.fill('isOneToOne', courseForms[isOneToOne && taught.length === 0 ? 1 : 0]);
      line.fill(
        'lessonPrice',
        commonest(taught.flatMap(priceIn)) ?? commonest(bought.flatMap(priceIn)) ?? 0,
      );
      line.fill('lessonCount', USUAL.lessonCount);
    }
  }

  #settleStaff(): void {
    const classes = this.#lines('class');
    const known = everywhereNamed([
      ...this.existing.staff,
      ...textsOf(this.#lines('staff'), 'realname'),
    ]);
    const mentions = [
      ...mentionsIn(classes, 'teacherId'),
      ...mentionsIn(classes, 'classTeacherId'),
    ];
    for (const wanted of this.#names.settle('staff', known, mentions))
      this.#make('staff', 'realname', wanted);

    const holders = new Map(this.existing.usernames);
    for (const line of this.#lines('staff')) {
      const name = line.text('realname');
      const theirs = (input: string): Line[] => classes.filter((one) => one.text(input) === name);
      const [taught, minded] = [theirs('teacherId'), theirs('classTeacherId')];
      line.fill(
        'selecteddeparts',
        [...new Set(textsOf([...taught, ...minded], 'schoolId'))].join('、'),
      );
      line.fill(
        'post',
        taught.length > 0 ? USUAL.post : minded.length > 0 ? labels.post.c : undefined,
      );
      const stem = spellName(name).padEnd(3, '0') || 'staff';
      let username = line.text('username').toLowerCase() || stem;
      for (
        let suffix = 2;
        !line.text('username') && (holders.get(username) ?? name) !== name;
        suffix++
      )
        username = `${stem}${suffix}`;
      holders.set(username, name);
      line.fill('username', username);
    }
  }

  #settleRooms(): void {
    const classes = this.#lines('class');
    const known = [...this.existing.rooms, ...placedOf(this.#lines('room'), 'name')];
    for (const wanted of this.#names.settle(
      'room',
      known,
      placedMentionsIn(classes, 'classroomId'),
    ))
      this.#make('room', 'name', wanted);
    for (const line of this.#lines('room')) {
      const held = classes.filter((one) => one.text('classroomId') === line.text('name'));
      line.fill(
        'capacity',
        Math.max(USUAL.capacity, ...held.map((one) => Number(one.value('capacity') ?? 0))),
      );
    }
  }
}
