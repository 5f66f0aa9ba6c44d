// Runs a move's drafts through their importers, for good or to be rolled back.
import { SHEET_KINDS, type SheetKind } from '@shared/moving';
import {
  authorise,
  runImport,
  type ChoicesByInput,
  type Context,
  type Job,
  type Outcome,
} from '@server/platform';
import { addCustomField } from '@server/students';
import { catalogueOf, type Catalogue } from '@server/desk';
import { Draft } from '../reading/draft';
import type { PlannedField } from '../reading/drafts';
import { importerOf } from './importers';

export const PREMISE_KINDS: readonly SheetKind[] = [
  'campus',
  'staff',
  'course',
  'product',
  'room',
  'class',
];

/** Of two sheets that show one balance, the one that says more of it is booked. */
function detailOf({ kind, source }: Draft): number {
  const has = (...inputs: string[]): number =>
    Number(kind === 'balance' && inputs.some((input) => source?.table.inputs.includes(input)));
  const isItemised =
    has('classId', 'courseIds', 'name') || Number(Boolean(source?.sheet.settings.className));
  return 4 * isItemised + 2 * has('residueAmount', 'worthAmount') + has('courseIds', 'name');
}

export const inBookingOrder = (drafts: readonly Draft[]): Draft[] =>
  drafts.toSorted(
    (one, other) =>
      SHEET_KINDS.indexOf(one.kind) - SHEET_KINDS.indexOf(other.kind) ||
      detailOf(other) - detailOf(one),
  );

/** A context that remembers nothing of earlier stages, and has no campus to fall back on. */
const afresh = (context: Context): Context => ({
  ...context,
  caller: { ...context.caller, campusId: null },
});

export function runStage(
  draft: Draft,
  outside: Context,
  transact: Job['commit'],
  mayGoOn?: (done: number) => Promise<boolean>,
): Promise<Outcome> {
  const importer = importerOf(draft);
  authorise(outside.caller, importer.permission);
  return runImport(draft.table, draft.definition, importer, {
    outside: afresh(outside),
    transact: (work) => transact((context) => work(afresh(context))),
    mayGoOn,
  });
}

export async function addFields(fields: readonly PlannedField[], context: Context): Promise<void> {
  if (fields.length > 0) authorise(context.caller, 'customField:edit');
  for (const field of fields)
    await addCustomField({ ...field, choices: [...field.choices] }, context);
}

/** What the people's sheets may name, once the premises are there. */
export interface Rehearsal {
  outcomes: Map<Draft, Outcome>;
  choices: Map<SheetKind, ChoicesByInput>;
  catalogue: Catalogue;
}

/** The premises are few, so they are really saved and rolled back, and meet every rule. */
export function rehearsePremises(
  { rehearse }: Job,
  drafts: readonly Draft[],
  fields: readonly PlannedField[],
): Promise<Rehearsal> {
  return rehearse(async (context) => {
    const outcomes = new Map<Draft, Outcome>();
    await addFields(fields, context);
    for (const draft of inBookingOrder(drafts).filter(({ kind }) => PREMISE_KINDS.includes(kind)))
      outcomes.set(draft, await runStage(draft, context, (work) => work(context)));
    const choices = new Map<SheetKind, ChoicesByInput>();
    for (const kind of SHEET_KINDS.filter((one) => !PREMISE_KINDS.includes(one)))
      choices.set(kind, await importerOf({ kind }).choices(afresh(context)));
    return { outcomes, choices, catalogue: await catalogueOf(context) };
  });
}
