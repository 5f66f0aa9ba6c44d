import {
  both,
  chosen,
  minutesPhrasing,
  ordinalPhrasing,
  type SheetDefinition,
} from '@shared/platform';
import type { Chapter } from '../chapters';
import type { Lesson } from '../lessons/contract';

const sortNo = both('sortNo', '顺序', 'count', {
  isRequired: true,
  aliases: ['序号', '排序', '课次'],
  rephrase: ordinalPhrasing,
});

export const chapterSheet: SheetDefinition<keyof Chapter> = {
  label: '章节',
  advice: '导入到当前这门课程。名称相同的章节视为已有。',
  columns: [
    both('name', '章节名称', 'text', { isRequired: true, aliases: ['章节', '名称', '单元'] }),
    sortNo,
  ],
};

export const lessonSheet: SheetDefinition<keyof Lesson> = {
  label: '课节',
  advice: '导入到当前这门课程，章节须已在课程里。顺序和标题都相同的课节视为已有。',
  columns: [
    both('title', '标题', 'text', {
      isRequired: true,
      aliases: ['课节标题', '课节名称', '课节', '课题', '内容'],
    }),
    sortNo,
    chosen('chapterName', 'chapterId', '章节', {
      aliases: ['章节名称', '所属章节', '单元'],
      isVital: true,
      band: 'group',
    }),
    both('lessonDuration', '时长', 'count', {
      isRate: true,
      aliases: ['时长（分钟）', '课节时长', '分钟'],
      unit: '分钟',
      rephrase: minutesPhrasing,
      hint: '分钟数，不填就是 90',
    }),
    both('petal', '奖励花瓣', 'count', {
      isRate: true,
      aliases: ['花瓣', '奖励花瓣数量'],
      hint: '不填就是 0',
    }),
  ],
};
