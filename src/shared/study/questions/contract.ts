import {
  ById,
  command,
  EditTarget,
  exportEndpoints,
  FilePath,
  flag,
  importEndpoints,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  numericCode,
  optional,
  paragraphs,
  recordEndpoints,
  reference,
  Stamped,
  text,
  z,
} from '@shared/platform';
import { inTeachingOrder, questionTypes } from '@shared/curriculum';
import { questionSheet } from './sheet';

export interface OfLibrary {
  libraryId: string;
}

const ofLibrary = { libraryId: reference('题库') };
const RICH_TEXT_LENGTH = 20_000;

export const OptionText = text('选项', 200);

const OptionFields = z.object(
  { content: optional(OptionText), isRight: optional(integer('是否正确', 0, 1)) },
  '选项不正确',
);

export const QuestionFields = z.object({
  ...ofLibrary,
  type: numericCode('题型', questionTypes),
  title: text('题目', 200),
  content: optional(paragraphs('题目内容', RICH_TEXT_LENGTH)),
  /** Required in a picture question, and dropped from a text question. */
  image: optional(FilePath),
  /** Of a choice question alone: two or more, one of them right. */
  optionList: optional(
    z.array(OptionFields, '选项不正确').max(limits.options, `最多 ${limits.options} 个选项`),
  ),
  answerAnalysis: optional(paragraphs('答案解析', RICH_TEXT_LENGTH)),
});

export const QuestionOption = z.object({ id: z.string(), content: z.string(), isRight: z.int() });

/** A question, whether in a library or on a paper. */
export const Posed = z.object({
  id: z.string(),
  sortNo: z.int(),
  type: z.int(),
  title: z.string(),
  content: MaybeText,
  image: MaybeText,
  optionList: z.array(QuestionOption),
  answerAnalysis: MaybeText,
});
export type Posed = z.infer<typeof Posed>;

export const Question = Stamped.extend({ ...Posed.shape, libraryId: z.string() });
export type Question = z.infer<typeof Question>;

const records = recordEndpoints('/edu/onlineQuestionBank', {
  label: '题目',
  readBy: 'library:list',
  changedBy: 'library:edit',
  headOfficeOnly: true,
  topics: ['library'],
  fields: QuestionFields,
  row: Question,
  list: inTeachingOrder(
    listInput({
      filters: { type: 'number' },
      sortable: ['sortNo'],
      extra: { ...ofLibrary, keyword: Keyword },
    }),
  ),
});

const changing = { access: 'library:edit', headOfficeOnly: true } as const;

export const questions = {
  ...records,
  edit: {
    ...records.edit,
    input: QuestionFields.partial().extend({
      ...EditTarget.shape,
      /** Papers already begun take the choice's right answer too, and are marked by it. */
      marksAgain: optional(flag('重新判分')),
    }),
    topics: ['library', 'paper'] as const,
  },
  ...exportEndpoints(records.list, 'library:export', questionSheet),
  ...importEndpoints<OfLibrary>(records.list, 'library:import', questionSheet, {
    scope: ofLibrary,
    headOfficeOnly: true,
  }),
  move: command('/edu/onlineQuestionBank/move', {
    ...changing,
    summary: '调整题目顺序',
    input: ById.extend({ sortNo: integer('题号', 1, limits.questions) }),
    writes: ['library'],
  }),
};
