// Judges the sheets of children, balances and history without writing, since a rehearsal of so many
// rows would keep every desk waiting.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import { groupedBy, importedColumns, type SheetDefinition } from '@shared/platform';
import { figureColumns } from '@shared/money';
import { onWideSheet, type SheetKind } from '@shared/moving';
import {
  authorise,
  judge,
  phonesOf,
  Refusal,
  rowChecker,
  type CheckedRow,
  type Context,
  type Outcome,
  type Values,
} from '@server/platform';
import { childrenNamed, soleMeant, type NamedChild } from '@server/students';
import { places } from '@server/teaching';
import {
  BalanceRow,
  examineBalances,
  surveyBalances,
  type Examined,
  type Opening,
} from '@server/desk';
import { importerOf, knownAs, namingOf } from '../booking/importers';
import { inBookingOrder, PREMISE_KINDS, type Rehearsal } from '../booking/stages';
import { Draft, linesOf, type Line } from '../reading/draft';
import { MAY_HAVE_LEFT_FROM_HERE, tradingAmong } from '../reading/own-export';
import { keepContactName } from '../reading/untangle';
import type { Answers } from '../store';
import { askAboutFamilyCredit } from './family-credit';
import { completeMaskedPhones } from './masked-phones';
import { askAboutNamesakes } from './namesakes';

const ROWS_AT_ONCE = 1000;
const OF_CHILDREN = [
  'guardian',
  'doorNote',
  'pastAttendance',
  'pastPayment',
  'attachment',
] as const;
const NO_CAMPUS = '没有填校区。请在表里填上，或为这张表选一个校区';

const refuse = (row: CheckedRow, refusal: Refusal): void =>
  judge(
    row,
    'refused',
    refusal.details.fieldErrors?.[0]?.path.at(-1)?.toString() ?? null,
    refusal.message,
  );

/** With the row that will make them, if they are not in the database yet. */
type Child = NamedChild & { line?: Line };

/** Gives the child's own row what a row of balances says of them, and remarks on what it cannot. */
function handOnDetails(draft: Draft, row: CheckedRow, roster: SheetDefinition, own?: Line): void {
  const source = draft.lineOf(row.source);
  // Beside a balance, a remark is about that.
  const hasFigures = figureColumns.some(({ input = '' }) => input in row.values);
  for (const { input, title } of importedColumns(roster)) {
    const wide = onWideSheet(input);
    if (!(wide in row.values) || (input === 'remark' && hasFigures)) continue;
    const [kept, given] = [own?.text(input), source.text(wide)];
    own?.fill(input, given);
    if (['name', 'no', 'phone', 'schoolId'].includes(input) || kept === '' || kept === given)
      continue;
    const message = own ? `和前面的不同，${title}按“${kept}”建档` : '学员已有档案，不会改动';
    row.remarks.push({ input: wide, message });
  }
}

export class People {
  readonly outcomes = new Map<Draft, Outcome>();
  readonly examined = new Map<CheckedRow, Examined>();
  /** Refused for what only the sheets together show, which no importer would notice. */
  withheld: CheckedRow[] = [];
  /** By name: those in the database, and those that the move will add. */
  #children = new Map<string, Child[]>();

  /** The balances of the sheets examined so far that are not booked yet. */
  readonly #coming: Opening[] = [];

  private constructor(
    readonly context: Context,
    readonly rehearsal: Rehearsal,
  ) {}

  /** `roster` is an empty draft, which gets the children whom only rows of balances name. */
  static async of(
    context: Context,
    rehearsal: Rehearsal,
    drafts: readonly Draft[],
    roster: Draft,
    answers: Answers,
  ): Promise<People> {
    const people = new People(context, rehearsal);
    const ofKind = (...kinds: SheetKind[]): Draft[] =>
      drafts.filter(({ kind }) => kinds.includes(kind));
    for (const draft of drafts) if (!PREMISE_KINDS.includes(draft.kind)) await people.#check(draft);
    const rows = [...people.outcomes.values()].flatMap((outcome) => outcome.rows);
    const names = rows.map(({ values }) => namingOf(values).name);
    people.#children = groupedBy(await childrenNamed(context, names), ({ name }) => name);

    people.withheld = [completeMaskedPhones, askAboutNamesakes, askAboutFamilyCredit].flatMap(
      (ask) => ask(people.outcomes, people.#children),
    );
    for (const draft of ofKind('student')) people.#admit(draft);
    for (const draft of ofKind('balance')) people.#enrol(draft, roster, answers);
    for (const line of linesOf([...drafts, roster], 'student')) keepContactName(line);
    if (roster.table.rows.length > 0) await people.#check(roster);
    await people.#examine(inBookingOrder(ofKind('balance')));
    for (const draft of ofKind(...OF_CHILDREN)) people.#requireChildren(draft);
    for (const draft of ofKind('lead', ...OF_CHILDREN)) await people.#findStored(draft);
    return people;
  }

  #fresh(draft: Draft): CheckedRow[] {
    return this.outcomes.get(draft)?.rows.filter(({ verdict }) => verdict === 'new') ?? [];
  }

  async #check(draft: Draft): Promise<void> {
    const { table, definition, kind } = draft;
    const importer = importerOf(draft);
    authorise(this.context.caller, importer.permission);
    const columns = importedColumns(definition);
    const byInput = this.rehearsal.choices.get(kind) ?? {};
    const choices = {
      byInput,
      campusId: undefined,
      chosenCampusId: definition.asksForCampus ? null : undefined,
    };
    const check = rowChecker(columns, choices, importer);
    const rows = [];
    for (const some of chunk(table.rows, ROWS_AT_ONCE)) {
      rows.push(...some.map(check));
      await letOthersRun();
    }
    this.outcomes.set(draft, { table, columns, choices, rows });
  }

  #namesakesOf(name: string): Child[] {
    if (!this.#children.has(name)) this.#children.set(name, []);
    return this.#children.get(name) ?? [];
  }

  #known(values: Values): Child[] {
    const naming = namingOf(values);
    const namesakes = this.#namesakesOf(naming.name);
    // A roster's row may give several phones, of which any will do.
    const byPhone = (values['originId'] ? [] : phonesOf(values)).flatMap((phone) =>
      knownAs(namesakes, { phone }, this.context.caller),
    );
    return [...knownAs(namesakes, naming, this.context.caller), ...byPhone];
  }

  #plan(draft: Draft, row: Pick<CheckedRow, 'values' | 'remarks'>, line: Line): Child {
    const { name, studentNo: no, schoolId: campusId } = namingOf(row.values);
    const namesakes = this.#namesakesOf(name);
    if (namesakes.length > 0)
      row.remarks.push({
        input: null,
        message: '另有一位同名学员，电话或校区不同，按两个孩子建档',
      });
    const child = {
      id: `${draft.id} ${name} ${namesakes.length}`,
      name,
      no,
      campusId,
      phones: phonesOf(row.values),
      line,
    };
    namesakes.push(child);
    return child;
  }

  #admit(draft: Draft): void {
    for (const row of this.#fresh(draft)) {
      const [known] = this.#known(row.values);
      if (known)
        judge(row, 'duplicate', null, known.line ? '前面已有这位学员' : '系统里已有，不会改动');
      else this.#plan(draft, row, draft.lineOf(row.source));
    }
  }

  /** A child on several rows is made once, from whatever any of them says. */
  #enrol(draft: Draft, roster: Draft, answers: Answers): void {
    // A class cannot be found, or made, until its campus is known.
    for (const row of this.outcomes.get(draft)?.rows ?? [])
      if (row.remarks[0]?.input === 'classId' && !row.values['schoolId'])
        judge(row, 'refused', 'schoolId', NO_CAMPUS);
    for (const row of this.#fresh(draft)) {
      const [known, namesake] = new Set(this.#known(row.values));
      if (namesake) continue;
      if (!known && !row.values['schoolId']) {
        judge(row, 'refused', 'schoolId', NO_CAMPUS);
        continue;
      }
      const child =
        known ??
        this.#plan(roster, row, roster.add(`student ${draft.id} ${row.number}`, answers.cells));
      child.no ??= namingOf(row.values).studentNo;
      if (child.line) child.phones.push(...phonesOf(row.values));
      handOnDetails(draft, row, roster.definition, child.line);
    }
  }

  async #examine(sheets: readonly Draft[]): Promise<void> {
    const {
      context,
      rehearsal: { catalogue },
    } = this;
    const children = [...this.#children.values()].flat();
    const held = await places(context.db).select(['classId', 'studentId']).execute();
    const pupils = new Map(
      [...groupedBy(held, ({ classId }) => classId)].map(([id, all]) => [
        id,
        new Set(all.map(({ studentId }) => studentId)),
      ]),
    );
    for (const draft of sheets) {
      const rows = this.#fresh(draft);
      const parsed = rows.map(({ values }) => BalanceRow.parse(values));
      const how = {
        ...draft.source?.sheet.settings,
        catalogue,
        children,
        survey: surveyBalances(parsed),
        coming: [...this.#coming],
      };
      const results = await examineBalances(context, parsed, how);
      const isExport = rows.some(({ values }) => values['originId']);
      const trading = await tradingAmong(context.db, isExport ? children : []);
      for (const [at, row] of rows.entries()) {
        const one = results[at] ?? new Refusal(NO_CAMPUS);
        if (one instanceof Refusal) refuse(row, one);
        else if (
          row.values['originId'] &&
          trading.has(one.child.id) &&
          one.parts.some(({ earlier }) => !earlier)
        ) {
          judge(row, 'refused', 'originId', MAY_HAVE_LEFT_FROM_HERE);
          this.withheld.push(row);
        } else this.#seat(row, one, pupils);
      }
      await letOthersRun();
    }
  }

  #seat(row: CheckedRow, one: Examined, pupils: Map<string, Set<string>>): void {
    const {
      holding: { place, notes },
      parts,
      child,
    } = one;
    const seated = pupils.get(place?.id ?? '') ?? new Set();
    const needsPlace = place && !seated.has(one.child.id);
    const isThere = parts.length > 0 ? parts.every(({ earlier }) => earlier) : !needsPlace;
    if (!isThere && needsPlace && seated.size >= place.capacity)
      return judge(
        row,
        'refused',
        'classId',
        `已满（${place.capacity} 人）。请调大这个班的满班人数`,
      );
    if (place) pupils.set(place.id, seated.add(one.child.id));
    this.examined.set(row, one);
    for (const part of parts.filter(({ earlier }) => !earlier))
      this.#coming.push({ ...part, id: `coming ${this.#coming.length}`, studentId: child.id });
    if (isThere && (parts.length > 0 || one.isRestated || !('line' in child)))
      judge(row, 'duplicate', null, '已经迁入，或另一张表里已有，不会重复');
    else row.remarks.push(...notes.map((message) => ({ input: null, message })));
  }

  #requireChildren(draft: Draft): void {
    for (const row of this.#fresh(draft)) {
      const naming = namingOf(row.values);
      const child = soleMeant(this.#namesakesOf(naming.name), naming, this.context.caller);
      if (child instanceof Refusal) refuse(row, child);
    }
  }

  async #findStored(draft: Draft): Promise<void> {
    const file = this.outcomes.get(draft)?.rows.map(({ values }) => values) ?? [];
    for (const rows of chunk(this.#fresh(draft), ROWS_AT_ONCE)) {
      const stored = await importerOf(draft).findStored(
        rows.map(({ values }) => values),
        this.context,
        file,
      );
      for (const [at, row] of rows.entries())
        if (stored[at]) judge(row, 'duplicate', null, '系统里已有，不会改动');
    }
  }
}
