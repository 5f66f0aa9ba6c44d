import type { Page } from '@shared/platform';
import { questions, type Question } from '@shared/study';
import {
  containing,
  deleteRecords,
  exportHandlers,
  importHandlers,
  mapPage,
  paginate,
  Refusal,
  removals,
  requireRow,
  rowsWith,
  updateRecord,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { markAgain, offerToMarkAgain } from '../marking/mark-again';
import { asSheetRow, importerFor, sheetList } from './sheets';
import { QUESTION, questionsIn, shownQuestion } from './view';
import { addQuestion, orderOf, questionColumns, renumber } from './writes';

async function list(
  input: Parsed<typeof questions.list>,
  { db }: Context,
): Promise<Page<Question>> {
  const found = questionsIn(db, input).where(containing(input.keyword, 'title'));
  return mapPage(await paginate(db, found, input), shownQuestion);
}

async function get({ id }: { id: string }, { db }: Context): Promise<Question> {
  const all = db.selectFrom('question').selectAll();
  return shownQuestion(await requireRow(db, all, id, QUESTION.label));
}

async function remove(ids: string[], context: Context): Promise<void> {
  const { db } = context;
  const libraries = await rowsWith(db, 'question', { id: ids })
    .select('libraryId')
    .distinct()
    .execute();
  await deleteRecords(context, QUESTION, ids);
  for (const library of libraries) await renumber(db, await orderOf(db, library));
}

export const questionHandlers: Handlers<typeof questions> = {
  list,
  get,
  ...exportHandlers(questions, sheetList, async (input, context) =>
    mapPage(await list(input, context), asSheetRow),
  ),
  ...importHandlers(questions, importerFor),
  add: async (fields, context) => get({ id: await addQuestion(fields, context) }, context),
  ...removals(remove),

  async edit(input, context) {
    const previous = await get(input, context);
    const fields = { ...previous, ...input };
    if (fields.libraryId !== previous.libraryId) throw Refusal.at('libraryId', '不能更改所属题库');
    const columns = await questionColumns(fields, context);
    await updateRecord(context, QUESTION, input, columns);
    await (input.marksAgain ? markAgain : offerToMarkAgain)(context, { ...columns, id: input.id });
    return get(input, context);
  },

  async move({ id, sortNo }, context) {
    const question = await get({ id }, context);
    const others = (await orderOf(context.db, question)).filter((other) => other !== id);
    await renumber(context.db, others.toSpliced(sortNo - 1, 0, id));
    const [before, after] = [
      { sortNo: question.sortNo },
      { sortNo: Math.min(sortNo, others.length + 1) },
    ];
    context.changes.push({ table: 'question', id, campusId: undefined, before, after });
  },
};
