// All that a move would do, worked out afresh from its sheets and the database.
import { createHash } from 'node:crypto';
import { z } from '@shared/platform';
import { NO_FIGURES, sumOfFigures, type Figures } from '@shared/money';
import { Proof } from '@shared/moving';
import type { Job } from '@server/platform';
import { bookedFigures, type BalancePart } from '@server/desk';
import { inBookingOrder, rehearsePremises } from '../booking/stages';
import { Draft } from '../reading/draft';
import {
  definitionsFor,
  plannedFields,
  readSheet,
  type Definitions,
  type PlannedField,
  type ReadSheet,
} from '../reading/drafts';
import { separateFamilyNumbers, settleFamilies, type SiblingQuestion } from '../reading/families';
import { dropOwnRows } from '../reading/own-export';
import { Premises } from '../reading/premises';
import { answersOf, requireOpenMove, sheetsOf } from '../store';
import { People } from './people';
import { drawProof, type Judged } from './proof';
import { unreadIn } from './unread';

export interface Survey {
  read: ReadSheet[];
  /** In the order of booking, with the lists of what will be created. */
  judged: Judged[];
  fields: PlannedField[];
  premises: Premises;
  siblings: SiblingQuestion;
  examined: People['examined'];
  withheld: People['withheld'];
  /** From the ledgers, for the rows that have been booked. */
  booked: Map<string, Figures>;
}

/** The figures of hidden or struck rows belong in the proof, though they are not booked. */
function setAsideIn(draft: Draft, definitions: Definitions): Judged['setAside'] {
  const aside = draft.table.leftOut.filter(
    ({ weight, canBeTaken }) => weight === 'record' && canBeTaken,
  );
  if (!draft.source || aside.length === 0) return [];
  const reasons = new Map(aside.map(({ row, reason }) => [row ?? 0, reason]));
  const whole = readSheet(draft.source.sheet, definitions, [...reasons.keys()]).draft;
  return (whole?.table.rows ?? []).flatMap((row) => {
    const reason = reasons.get(row.number);
    return reason ? { line: draft.lineOf(row), number: row.number, reason } : [];
  });
}

export async function surveyMove(id: string, job: Job): Promise<Survey> {
  const { outside: context } = job;
  const answers = answersOf(await requireOpenMove(context, id));
  const sheets = await sheetsOf(context.db, id);
  const fields = await plannedFields(context, sheets);
  const definitions = await definitionsFor(context, fields);
  const read = sheets.map((sheet) => readSheet(sheet, definitions));
  const drafts = read.flatMap(({ draft }) => draft ?? []);
  for (const draft of drafts) await dropOwnRows(context.db, draft);
  separateFamilyNumbers(drafts);
  const premises = await Premises.of(context, drafts, answers);

  const rehearsal = await rehearsePremises(job, premises.drafts, fields);
  const roster = new Draft('student', definitions.student);
  const { outcomes, examined, withheld } = await People.of(
    context,
    rehearsal,
    premises.drafts,
    roster,
    answers,
  );
  const judged = inBookingOrder([...premises.drafts, roster]).flatMap((draft) => {
    const outcome = rehearsal.outcomes.get(draft) ?? outcomes.get(draft);
    return outcome ? { draft, outcome, setAside: setAsideIn(draft, definitions) } : [];
  });
  const earlier = [...examined.values()].flatMap(({ parts }) =>
    parts.flatMap((part) => part.earlier?.id ?? []),
  );
  return {
    read,
    judged,
    fields,
    premises,
    siblings: await settleFamilies(context, judged, answers),
    examined,
    withheld,
    booked: await bookedFigures(context.db, earlier),
  };
}

/** Of the ledgers alone or, if `isAhead`, with what booking would add to them. */
export function proofOf(
  { read, judged, examined, booked }: Survey,
  isAhead: boolean,
): z.input<typeof Proof> {
  // Two sheets may show one balance, which is ours only once.
  const uncounted = new Map(booked);
  function oursOf({ earlier, planned }: BalancePart): Figures {
    if (!earlier) return isAhead ? planned : NO_FIGURES;
    const figures = uncounted.get(earlier.id) ?? NO_FIGURES;
    uncounted.delete(earlier.id);
    return figures;
  }
  const proof = drawProof(judged, examined, (row) => {
    if (row.verdict === 'refused' || (row.verdict === 'new' && !isAhead)) return undefined;
    return sumOfFigures(examined.get(row)?.parts.map(oursOf) ?? []);
  });
  return { ...proof, differences: [...read.flatMap(unreadIn), ...proof.differences] };
}

/** Of what the user has been shown and would be agreeing to. */
export function digestOf(survey: Survey, proof = proofOf(survey, true)): string {
  const rows = survey.judged.map(({ outcome }) =>
    outcome.rows.map(({ verdict, source }) => [verdict, source.cells]),
  );
  return createHash('sha256')
    .update(JSON.stringify([rows, proof.whole]))
    .digest('hex');
}
