// Books a move in short transactions, each of which notes what it added so that it can be undone.
import { uniqBy } from 'es-toolkit';
import { ImportResult, RowVerdict, sum } from '@shared/platform';
import { isUnanswered, moves } from '@shared/moving';
import {
  followed,
  insertRows,
  Refusal,
  updateRows,
  type Job,
  type Outcome,
  type Parsed,
  type ReportProgress,
  type Tables,
} from '@server/platform';
import { digestOf, proofOf, surveyMove, type Survey } from '../proof/survey';
import { requireOpenMove } from '../store';
import { addFields, runStage } from './stages';

const rowCountOf = ({ judged }: Survey): number =>
  sum(judged.map(({ draft }) => draft.table.rows.length));

/** An undo gives the move a new version, which stops a booking that is under way. */
function noting({ commit }: Job, { id: moveInId, version }: Tables['moveIn']): Job['commit'] {
  return (work) =>
    commit(async (context) => {
      if ((await requireOpenMove(context, moveInId)).version !== version)
        throw new Refusal('这次迁入刚刚被撤销了');
      const result = await work(context);
      const added = context.changes.filter(({ before }) => before === null);
      const records = uniqBy(added, ({ table, id }) => table + id).map(({ table, id }) => ({
        moveInId,
        tableName: table,
        recordId: id,
      }));
      await insertRows(context.db, 'moveInRecord', records);
      if (records.length > 0)
        await updateRows(
          context.db,
          'moveIn',
          { id: moveInId },
          { bookTime: context.now, proof: null },
        );
      return result;
    });
}

async function runStages(
  survey: Survey,
  { outside, commit }: Job,
  report?: ReportProgress,
): Promise<Map<string, Outcome>> {
  const total = rowCountOf(survey);
  await commit((context) => addFields(survey.fields, context));
  const outcomes = new Map<string, Outcome>();
  let before = 0;
  for (const { draft } of survey.judged) {
    const offset = before;
    const outcome = await runStage(
      draft,
      outside,
      commit,
      report && ((done) => report({ total, done: offset + done })),
    );
    outcomes.set(draft.id, outcome);
    if (outcome.rows.length < draft.table.rows.length) break;
    before += outcome.rows.length;
  }
  return outcomes;
}

/** Reads the files again against the ledgers, so the proof that is kept owes nothing to the booking's own word. */
async function keepProof(id: string, job: Job, outcomes: Map<string, Outcome>): Promise<void> {
  const survey = await surveyMove(id, job);
  for (const { draft, outcome } of survey.judged.filter((one) => one.draft.source)) {
    const refused = outcomes.get(draft.id)?.rows.filter(({ verdict }) => verdict === 'refused');
    const reasons = new Map(refused?.map(({ number, remarks }) => [number, remarks]));
    for (const row of outcome.rows)
      if (row.verdict === 'new') row.remarks = reasons.get(row.number) ?? [];
  }
  const proof = JSON.stringify(proofOf(survey, false));
  await job.commit(({ db }) => updateRows(db, 'moveIn', { id }, { proof }));
}

/** Only the counts: the proof has the rows. */
function resultOf(rows: Outcome['rows'], totalCount: number): ImportResult {
  const count = (wanted: RowVerdict['verdict']): number =>
    rows.filter(({ verdict }) => verdict === wanted).length;
  const [successCount, duplicateCount, errorCount] = [
    count('new'),
    count('duplicate'),
    count('refused'),
  ];
  const unprocessedCount = totalCount - rows.length;
  return {
    totalCount,
    successCount,
    duplicateCount,
    errorCount,
    unprocessedCount,
    warningCount: 0,
    leftOutCount: 0,
    ignoredColumns: [],
    leftOut: [],
    errors: [],
    warnings: [],
    msg: `${unprocessedCount > 0 ? '已取消，' : ''}迁入了 ${successCount} 条`,
    fileUrl: null,
    fileName: null,
  };
}

export function bookMove(
  { id, digest, jobId }: Parsed<typeof moves.book>,
  job: Job,
): Promise<ImportResult> {
  return followed(job.outside, jobId, async (report) => {
    const noted = { ...job, commit: noting(job, await requireOpenMove(job.outside, id)) };
    const survey = await surveyMove(id, job);
    if (digestOf(survey) !== digest)
      throw new Refusal('核对之后，表格或系统里的记录有了变化。请再核对一遍');
    const unanswered = survey.premises.unknownNames.find(isUnanswered);
    if (unanswered) throw new Refusal(`请先回答：“${unanswered.name}”是不是“${unanswered.near}”`);

    const withheld = new Set(survey.withheld.map(({ source }) => source));
    for (const { table } of survey.judged.map(({ draft }) => draft))
      table.rows = table.rows.filter((row) => !withheld.has(row));
    const outcomes = await runStages(survey, noted, report);
    await keepProof(id, noted, outcomes);
    const rows = [...[...outcomes.values()].flatMap((outcome) => outcome.rows), ...survey.withheld];
    return resultOf(rows, rowCountOf(survey) + withheld.size);
  });
}
