import { both, type SheetDefinition } from '@shared/platform';
import type { CourseCode } from './contract';

export const codeStates = { 1: '启用', 0: '停用' } as const;

const SAME_STATE: Record<string, string> = {
  是: '启用',
  使用: '启用',
  使用中: '启用',
  已启用: '启用',
  否: '停用',
  禁用: '停用',
  未启用: '停用',
  已停用: '停用',
};

export const courseCodeSheet: SheetDefinition<keyof CourseCode> = {
  label: '教材码',
  advice: '导入到当前这门课程。只有大小写、空格或短横线不同的教材码视为同一个。',
  columns: [
    both('code', '教材码', 'identifier', {
      isRequired: true,
      aliases: ['兑换码', '激活码', '课程码', '编码', 'code'],
    }),
    both('active', '状态', 'choice', {
      isVital: true,
      codes: codeStates,
      aliases: ['是否启用', '启用'],
      rephrase: (typed) => SAME_STATE[typed] ?? typed,
      hint: '不填就是启用',
    }),
    { field: 'studentSchoolName', title: '校区名称', kind: 'text' },
    { field: 'studentName', title: '学员姓名', kind: 'name' },
    { field: 'studentPhone', title: '学员电话', kind: 'phone' },
    { field: 'redeemTime', title: '兑换时间', kind: 'text' },
  ],
};
