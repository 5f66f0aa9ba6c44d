import { groupedBy, z } from '@shared/platform';
import { EVERY_COURSE, figureColumns, openingSheets } from '@shared/money';
import {
  campusChoices,
  importHandlers,
  oneByOne,
  Refusal,
  remembered,
  type Context,
  type Handlers,
  type Importer,
  type Values,
} from '@server/platform';
import { childrenNamed } from '@server/students';
import { hasPlace } from '@server/teaching';
import { BalanceRow } from './balance-row';
import { bringIn } from './bring-in';
import { catalogueOf, type ClassFacts } from './catalogue';
import {
  examineBalances,
  surveyBalances,
  type Examined,
  type FileSurvey,
  type Reading,
} from './examine';

const FIGURES = figureColumns.flatMap(({ input }) => input ?? []);

/** It gives back the very row that it checked, by which `save` finds that row's place in its file. */
const CheckedValues = z.custom<Values>().superRefine((values, { issues }) => {
  for (const { path, message } of BalanceRow.safeParse(values).error?.issues ?? [])
    issues.push({ code: 'custom', input: values, path, message });
});

interface BalanceFile {
  rows: Map<Values, BalanceRow>;
  byName: Map<string, BalanceRow[]>;
  survey: FileSurvey;
}

const files = new WeakMap<readonly Values[], BalanceFile>();

/** Made once, since every batch asks. */
function balanceFileOf(file: readonly Values[]): BalanceFile {
  const known = files.get(file);
  if (known) return known;
  const rows = new Map(
    file.flatMap((values) => {
      const { data } = BalanceRow.safeParse(values);
      return data ? [[values, data] as const] : [];
    }),
  );
  const all = [...rows.values()];
  const read = {
    rows,
    byName: groupedBy(all, (row) => row.studentName),
    survey: surveyBalances(all),
  };
  files.set(file, read);
  return read;
}

async function examineBatch(
  batch: Values[],
  context: Context,
  file: readonly Values[],
  reading: Reading,
): Promise<(Examined | Refusal | undefined)[]> {
  const { rows, byName, survey } = balanceFileOf(file);
  const names = new Set(batch.flatMap((values) => rows.get(values)?.studentName ?? []));
  const theirs = [...names].flatMap((name) => byName.get(name) ?? []);
  const catalogue = await remembered(context, 'catalogue', () => catalogueOf(context));
  const children = await childrenNamed(context, names);
  const examined = await examineBalances(context, theirs, {
    ...reading,
    catalogue,
    children,
    survey,
  });
  return batch.map((values) => examined[theirs.findIndex((row) => row === rows.get(values))]);
}

async function isThere(one: Examined | Refusal | undefined, { db }: Context): Promise<boolean> {
  if (!one || one instanceof Refusal) return false;
  if (one.parts.length > 0) return one.parts.every(({ earlier }) => earlier);
  return !one.holding.place || hasPlace(db, one.holding.place.id, one.child.id);
}

export function openingImporter(reading: Reading = {}): Importer<Values> {
  return {
    permission: 'charge:opening',
    schema: CheckedValues,
    batchSize: 20,
    needsWholeRows: true,
    // Two equal rows are two purchases.
    identityOf: () => [],

    async choices(context) {
      const { classes, courses, today } = await catalogueOf(context);
      const campuses = await campusChoices(context);
      const keyOf = ({ campusId, name }: ClassFacts): string => `${campusId} ${name}`;
      // Of classes with one name, those that still run; if none does, the last to end.
      const meant = [...groupedBy([...classes.values()], keyOf).values()].flatMap((namesakes) => {
        const running = namesakes.filter(({ endDate }) => endDate >= today);
        return running.length > 0
          ? running
          : namesakes.toSorted((a, b) => a.endDate.localeCompare(b.endDate)).slice(-1);
      });
      return {
        schoolId: campuses,
        campusIds: campuses,
        classId: meant.map(({ id, name, campusId }) => ({ value: id, text: name, campusId })),
        courseIds: [...courses.map(({ id, title }) => ({ value: id, text: title })), EVERY_COURSE],
      };
    },

    async findStored(rows, context, file) {
      const stored = [];
      for (const one of await examineBatch(rows, context, file, reading))
        stored.push(await isThere(one, context));
      return stored;
    },

    async save(rows, context, file) {
      return oneByOne(async (one: Examined | Refusal | undefined) => {
        if (one instanceof Refusal) throw one;
        if (one) await bringIn(one, context);
      })(await examineBatch(rows, context, file, reading), context, file);
    },
  };
}

export const openingSheetHandlers: Handlers<typeof openingSheets> = importHandlers(openingSheets, {
  ...openingImporter(),
  // Or a sheet whose figures were not recognised would take its places and seem to have succeeded.
  schema: CheckedValues.refine((values) => FIGURES.some((input) => input in values), {
    path: ['units'],
    error: '这一行没有任何余额；确实没有请填 0',
  }),
});
