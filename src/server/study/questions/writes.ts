import { limits, type z } from '@shared/platform';
import { QuestionType } from '@shared/curriculum';
import type { OfLibrary, QuestionFields } from '@shared/study';
import {
  hasRow,
  hasWords,
  insertRecord,
  keepPicture,
  Refusal,
  sanitiseRichText,
  updateRows,
  type Context,
  type Db,
} from '@server/platform';
import type { QuestionColumns } from '../manifest/tables/papers';
import { questionsIn } from './view';

export type Fields = z.output<typeof QuestionFields>;

const FEWEST_OPTIONS = 2;

function richText(html: string | null | undefined): string | null {
  const safe = sanitiseRichText(html ?? '');
  return hasWords(safe) ? safe : null;
}

function optionColumns({
  type,
  optionList,
}: Fields): Pick<QuestionColumns, 'optionsJson' | 'rightOption'> {
  if (type !== QuestionType.choice) return { optionsJson: '[]', rightOption: null };
  const sent = optionList ?? [];
  // The form starts with four lines, of which a true-or-false question uses two.
  const used = sent.findLastIndex(({ content, isRight }) => content || isRight) + 1;
  const options = sent.slice(0, Math.max(used, FEWEST_OPTIONS));
  const texts = options.map(({ content }) => content ?? '');
  if (texts.includes(''))
    throw Refusal.at(['optionList', texts.indexOf(''), 'content'], '请输入选项!');
  if (texts.length < FEWEST_OPTIONS) throw Refusal.at('optionList', '选择题至少要有两个选项');
  if (new Set(texts).size < texts.length) throw Refusal.at('optionList', '有两个选项的内容相同');
  if (options.filter(({ isRight }) => isRight).length !== 1)
    throw Refusal.at('optionList', '请选择一个正确答案');
  return {
    optionsJson: JSON.stringify(texts),
    rightOption: options.findIndex(({ isRight }) => isRight),
  };
}

export async function questionColumns(fields: Fields, context: Context): Promise<QuestionColumns> {
  const { type, title } = fields;
  const image = type === QuestionType.text ? null : (fields.image ?? null);
  if (type === QuestionType.picture && !image) throw Refusal.at('image', '图文题请上传图片!');
  if (image) await keepPicture(context, image, 'image');
  return {
    type,
    title,
    image,
    content: richText(fields.content),
    analysis: richText(fields.answerAnalysis),
    ...optionColumns(fields),
  };
}

export async function orderOf(db: Db, library: OfLibrary): Promise<string[]> {
  const rows = await questionsIn(db, library)
    .clearSelect()
    .select('id')
    .orderBy('sortNo')
    .execute();
  return rows.map(({ id }) => id);
}

/** Leaves versions alone, so that moving one question spoils nobody's edit of another. */
export async function renumber(db: Db, ids: readonly string[]): Promise<void> {
  for (const [at, id] of ids.entries())
    await updateRows(db, 'question', { id }, { sortNo: at + 1 });
}

export async function requireAnyLibrary(db: Db, { libraryId }: OfLibrary): Promise<void> {
  if (!(await hasRow(db, 'library', { id: libraryId })))
    throw Refusal.at('libraryId', '题库不存在');
}

/** At the end of its library. */
export async function addQuestion(fields: Fields, context: Context): Promise<string> {
  await requireAnyLibrary(context.db, fields);
  const sortNo = (await orderOf(context.db, fields)).length + 1;
  if (sortNo > limits.questions) throw new Refusal(`一个题库最多 ${limits.questions} 道题`);
  const columns = await questionColumns(fields, context);
  return insertRecord(context, 'question', { ...columns, libraryId: fields.libraryId, sortNo });
}
