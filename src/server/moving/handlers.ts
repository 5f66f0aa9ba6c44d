import { tidyFileName, z } from '@shared/platform';
import { moves, Proof } from '@shared/moving';
import {
  deleteRecords,
  deleteRows,
  updateRecord,
  updateRows,
  type Handlers,
} from '@server/platform';
import { bookMove } from './booking/book';
import { obstaclesTo } from './booking/obstacles';
import { undoMove } from './booking/undo';
import { showSurvey } from './proof/show';
import { slipsOf } from './proof/slips';
import { surveyMove } from './proof/survey';
import { gridsOf, keepSheets } from './reading/add-file';
import { definitionsFor } from './reading/drafts';
import { matchingAs, memoriesOf, rememberReading } from './reading/recognise';
import {
  MOVE,
  requireMove,
  requireOpenMove,
  requireSheet,
  saveAnswer,
  SIBLINGS_ANSWER,
} from './store';
import { addZip } from './zips/add-zip';

export const moveHandlers: Handlers<typeof moves> = {
  async list(_input, { db }) {
    const stored = await db.selectFrom('moveIn').selectAll().orderBy('id', 'desc').execute();
    const sheets = await db
      .selectFrom('moveInSheet')
      .select(['moveInId', 'fileName'])
      .orderBy('id')
      .execute();
    return stored.map((move) => ({
      ...move,
      fileNames: [
        ...new Set(sheets.flatMap((one) => (one.moveInId === move.id ? one.fileName : []))),
      ],
      proof: JSON.parse(move.proof ?? 'null') as z.input<typeof Proof> | null,
    }));
  },

  addFile: {
    async job({ file }, job) {
      if (/\.zip$/i.test(file.name)) return { id: await addZip(file, job) };
      const grids = await gridsOf(file, job.outside);
      return {
        id: await job.commit((context) => keepSheets(context, tidyFileName(file.name), grids)),
      };
    },
  },

  survey: {
    job: async ({ id }, job) =>
      showSurvey(await surveyMove(id, job), await definitionsFor(job.outside)),
  },

  async setSheet({ sheetId: id, ...changes }, context) {
    const sheet = await requireSheet(context, id);
    const [definitions, was] = [await definitionsFor(context), sheet.settings];
    const settings = { ...was, ...changes, whyLeftOut: undefined };
    const { kind, matching } = settings;
    const isRecast = kind !== was.kind && !changes.matching;
    if (kind && (isRecast || matching.headerRow !== was.matching.headerRow)) {
      const headerRow = isRecast ? undefined : matching.headerRow;
      settings.matching = matchingAs(
        sheet.grid,
        kind,
        definitions[kind],
        await memoriesOf(context.db),
        headerRow,
      );
      settings.customColumns = [];
    }
    await updateRows(context.db, 'moveInSheet', { id }, { settings: JSON.stringify(settings) });
    await rememberReading(context, { ...sheet, settings }, definitions);
  },

  removeSheet: ({ sheetId: id }, { db }) => deleteRows(db, 'moveInSheet', { id }),
  answer: ({ id, subject, name, answer }, context) =>
    saveAnswer(context, id, 'names', [`${subject} ${name}`, answer]),
  answerSiblings: ({ id, areSiblings }, context) =>
    saveAnswer(context, id, 'names', [SIBLINGS_ANSWER, String(areSiblings)]),
  amend: ({ id, rowKey, input, text }, context) =>
    saveAnswer(context, id, 'cells', [`${rowKey} ${input}`, text]),
  book: { job: bookMove },
  slips: slipsOf,
  undo: undoMove,

  async obstacles({ id }, context) {
    await requireMove(context, id);
    return obstaclesTo(context, id);
  },

  /** Its sheets go. One that booked nothing leaves no trace. */
  async end({ id }, context) {
    const { bookTime } = await requireOpenMove(context, id);
    if (!bookTime) return deleteRecords(context, MOVE, [id]);
    await deleteRows(context.db, 'moveInSheet', { moveInId: id });
    await updateRows(context.db, 'moveIn', { id }, { answers: '{}' });
    await updateRecord(context, MOVE, { id }, { endTime: context.now });
  },
};
