import { both, limits, type SheetDefinition } from '@shared/platform';
import { letterOf, questionTypes } from '@shared/curriculum';

export const OPTION_LETTERS = Array.from({ length: limits.options }, (_, at) => letterOf(at));

const usualType = (typed: string): string =>
  typed
    .replace(/^(单项?选择?|选择|判断)题?$/, '选择题')
    .replace(/^(问答|简答|填空|主观|文字)题?$/, '文字题');

export const questionSheet: SheetDefinition = {
  label: '题目',
  advice:
    '一行一题，按表里的顺序加在题库末尾。题目、内容和选项都相同的视为已有。表格不带文字格式；新图片请导入后再上传。',
  columns: [
    both('title', '题目', 'text', { isRequired: true, aliases: ['标题', '题干', '问题', '试题'] }),
    both('type', '题型', 'choice', {
      isVital: true,
      codes: questionTypes,
      aliases: ['类型', '题目类型'],
      rephrase: usualType,
      hint: '不填时，有选项的是选择题，其余是文字题',
    }),
    both('content', '题目内容', 'text', { isVital: true, aliases: ['内容', '材料', '补充说明'] }),
    ...OPTION_LETTERS.map((letter) =>
      both(`option${letter}`, `选项${letter}`, 'text', {
        isVital: true,
        aliases: [letter, `${letter}选项`],
      }),
    ),
    both('answer', '正确答案', 'text', {
      isVital: true,
      aliases: ['答案', '参考答案', '标准答案', '正确选项'],
      hint: '选择题填一个字母；文字题的答案会写在解析的开头',
    }),
    both('answerAnalysis', '答案解析', 'text', { aliases: ['解析', '试题解析'] }),
    both('image', '图片', 'text', { hint: '只认导出的表格里原有的内容' }),
  ],
};
