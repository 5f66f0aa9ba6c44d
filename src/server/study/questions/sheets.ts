// In a sheet a question is plain text, with a column for each option and a letter for the right one.
import { halfWidth, pageOf, z } from '@shared/platform';
import { letterOf, QuestionType } from '@shared/curriculum';
import {
  OPTION_LETTERS,
  OptionText,
  QuestionFields,
  questions,
  type OfLibrary,
  type Question,
} from '@shared/study';
import {
  oneByOne,
  paragraphsOf,
  plainTextOf,
  Refusal,
  type Importer,
  type Values,
} from '@server/platform';
import { questionsIn, shownQuestion } from './view';
import { addQuestion, requireAnyLibrary, type Fields } from './writes';

const OPTION_FIELDS = OPTION_LETTERS.map((letter) => `option${letter}`);
const LETTER = /^\(?(?:选项?)?\s*([a-z])[).、。]?$/i;
const LABEL = /^[(（]?([A-Z])[.．、:：)）]\s*(?=\S)/;

export const sheetList = { ...questions.list, output: pageOf(z.looseObject({})) };

export function asSheetRow({
  optionList,
  ...question
}: Question): Record<string, string | number | null> {
  const right = optionList.findIndex(({ isRight }) => isRight);
  return {
    ...question,
    ...Object.fromEntries(optionList.map(({ content }, at) => [`option${letterOf(at)}`, content])),
    content: plainTextOf(question.content ?? ''),
    answerAnalysis: plainTextOf(question.answerAnalysis ?? ''),
    answer: right < 0 ? null : letterOf(right),
  };
}

const SheetRow = QuestionFields.omit({ libraryId: true, optionList: true }).extend({
  type: QuestionFields.shape.type.optional(),
  answer: QuestionFields.shape.answerAnalysis,
  ...Object.fromEntries(OPTION_FIELDS.map((field) => [field, OptionText.optional()])),
});
type SheetRow = z.output<typeof SheetRow>;

/** Up to the last that is filled, without the "A." that all of them may start with. */
function optionsIn(row: Record<string, unknown>): string[] {
  const cells = OPTION_FIELDS.map((field) => (typeof row[field] === 'string' ? row[field] : ''));
  const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
  const areLabelled = filled.every((text, at) => LABEL.exec(text)?.[1] === letterOf(at));
  return areLabelled ? filled.map((text) => text.replace(LABEL, '')) : filled;
}

function identityOf(row: Record<string, unknown>): string {
  const parts = [row['title'], row['content'], row['image'], ...optionsIn(row)];
  return JSON.stringify(
    parts.map((part) => (typeof part === 'string' ? part.replace(/\s+/g, ' ') : '')),
  );
}

function optionListOf(options: string[], answer: string): Fields['optionList'] {
  const gap = options.length < 2 ? options.length : options.indexOf('');
  if (gap >= 0) throw Refusal.at(`option${letterOf(gap)}`, `选择题缺少选项${letterOf(gap)}`);
  const letters = OPTION_LETTERS.slice(0, options.length);
  const right = letters.indexOf(LETTER.exec(halfWidth(answer))?.[1]?.toUpperCase() ?? '');
  if (right < 0) throw Refusal.at('answer', `正确答案须为 ${letters.join('、')} 中的一个字母`);
  return options.map((content, at) => ({ content, isRight: Number(at === right) }));
}

function typeOf({ type, image, answer }: SheetRow, options: string[]): number {
  if (type !== undefined) return type;
  // A lone letter is the answer to a choice whose options went missing, not to a text question.
  if (options.length > 0 || LETTER.test(halfWidth(answer ?? ''))) return QuestionType.choice;
  return image ? QuestionType.picture : QuestionType.text;
}

function fieldsOf(row: SheetRow, { libraryId }: OfLibrary): Fields {
  const options = optionsIn(row);
  const type = typeOf(row, options);
  const isChoice = type === QuestionType.choice;
  if (!isChoice && options.length > 0) throw Refusal.at('type', '填了选项，题型须为选择题');
  const analysis = [!isChoice && row.answer && `参考答案：${row.answer}`, row.answerAnalysis];
  return {
    libraryId,
    type,
    title: row.title,
    image: row.image,
    content: paragraphsOf(row.content ?? ''),
    optionList: isChoice ? optionListOf(options, row.answer ?? '') : [],
    answerAnalysis: paragraphsOf(analysis.filter(Boolean).join('\n')),
  };
}

export const importerFor = (library: OfLibrary): Importer<SheetRow> => ({
  permission: 'library:edit',
  schema: SheetRow,
  batchSize: 20,
  identityOf,
  choices: ({ db }) => requireAnyLibrary(db, library).then(() => ({})),
  save: oneByOne(async (row, context) => addQuestion(fieldsOf(row, library), context)),

  async findStored(rows: Values[], { db }) {
    const stored = await questionsIn(db, library).execute();
    const known = new Set(stored.map(shownQuestion).map(asSheetRow).map(identityOf));
    return rows.map((row) => known.has(identityOf(row)));
  },
});
