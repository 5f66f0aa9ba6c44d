import { pageOf, z, type Page } from '@shared/platform';
import { QuestionType, type LibraryKind } from '@shared/curriculum';
import { papersOf, type PaperEndpoints } from '@shared/study';
import {
  deleteRecords,
  exportHandlers,
  importHandlers,
  paginate,
  removals,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { answersOf, PAPER } from '../papers/view';
import { markPaper } from './mark';
import { asSheetRow, marksImporter } from './sheets';
import { answered, listedPapers, requirePaper, type ListedPaper } from './view';

export function paperHandlers(kind: LibraryKind): Handlers<PaperEndpoints> {
  const endpoints = papersOf[kind];
  const sheetList = { ...endpoints.list, output: pageOf(z.looseObject({})) };

  function list(
    input: Parsed<PaperEndpoints['list']>,
    context: Context,
  ): Promise<Page<ListedPaper>> {
    return paginate(context.db, listedPapers(context, kind, input), input, {
      studentName: 'pinyin',
    });
  }

  async function remove(ids: string[], context: Context): Promise<void> {
    for (const id of ids) await requirePaper(context, kind, id);
    return deleteRecords(context, PAPER, ids);
  }

  return {
    list,
    mark: (input, context) => markPaper(kind, input, context),
    ...removals(remove),

    async get({ id }, context) {
      const paper = await requirePaper(context, kind, id);
      const answers = (await answersOf(context.db, id)).map(answered);
      return kind === 'exam'
        ? { ...paper, onlineExaminationQuestionBankVOS: answers }
        : { ...paper, onlineHomeworkQuestionBankVOS: answers };
    },

    async choices({ id }, context) {
      const paper = await requirePaper(context, kind, id);
      const choices = (await answersOf(context.db, id)).filter(
        ({ type }) => type === QuestionType.choice,
      );
      // The wire has this name for an exam's too.
      return { ...paper, onlineHomeworkQuestionBankVOS: choices.map(answered) };
    },

    ...importHandlers(endpoints, marksImporter(kind)),
    ...exportHandlers(endpoints, sheetList, async (input, context) => {
      const page = await list(input, context);
      const records = await Promise.all(page.records.map((row) => asSheetRow(context.db, row)));
      return { ...page, records };
    }),
  };
}
