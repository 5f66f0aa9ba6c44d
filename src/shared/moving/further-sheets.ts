// The sheets and columns that only a move has.
import { both, campusPhrasing, type SheetColumn, type SheetDefinition } from '@shared/platform';
import { relations, STUDENT_NAME_HEADINGS } from '@shared/students';
import { productKinds } from '@shared/money';

/** The id that an exported row's record, or its child, had. It is the last column but for custom fields. */
export const ORIGIN = { input: 'originId', title: '记录号', kind: 'identifier' } as const;

const yesOrNo = { codes: { true: '是', false: '否' }, isVital: true };

export const rosterExtras: SheetColumn[] = [
  {
    input: 'familyNo',
    title: '家庭编号',
    kind: 'identifier',
    aliases: ['家庭号', '家庭ID', '家庭编码'],
    hint: '编号相同的孩子是一家',
  },
  { input: 'isArchived', title: '已归档', kind: 'choice', ...yesOrNo },
];

const whose = [
  both('studentName', '学员姓名', 'name', { isRequired: true, aliases: STUDENT_NAME_HEADINGS }),
  both('studentNo', '学号', 'identifier', { isVital: true, aliases: ['学员编号', '学生编号'] }),
];

export const guardianSheet: SheetDefinition = {
  label: '其他家长',
  columns: [
    ...whose,
    both('relation', '关系', 'choice', { isRequired: true, codes: relations }),
    both('guardianName', '家长姓名', 'name'),
    both('guardianPhone', '家长电话', 'phone', { owner: '家长' }),
  ],
};

export const doorNoteSheet: SheetDefinition = {
  label: '接送与注意事项',
  columns: [
    ...whose,
    both('careNote', '注意事项', 'text', { aliases: ['过敏', '过敏史'] }),
    both('collectors', '其他可接的人', 'text', { aliases: ['接送人'] }),
    both('cardNo', '卡号', 'identifier', { aliases: ['考勤卡号', 'IC卡号'] }),
  ],
};

export const attachmentSheet: SheetDefinition = {
  label: '附件',
  columns: [
    ...whose,
    both('fileName', '文件名', 'text'),
    both('remark', '备注', 'text'),
    both('path', '文件位置', 'text', { isRequired: true }),
  ],
};

const rate = { isRate: true } as const;

export const priceListSheet: SheetDefinition = {
  label: '商品',
  columns: [
    both('name', '商品名称', 'text', {
      isRequired: true,
      aliases: ['名称', '商品', '物品', '物品名称', '套餐名称', '课包名称'],
    }),
    both('kind', '类型', 'choice', { codes: productKinds, isVital: true, aliases: ['商品类型'] }),
    both('price', '价格', 'money', { ...rate, isRequired: true, aliases: ['售价', '单价'] }),
    both('schoolIds', '出售校区', 'choices', {
      isVital: true,
      rephrase: campusPhrasing,
      aliases: ['适用校区'],
    }),
    both('campusPrices', '校区价格', 'text', {
      isVital: true,
      hint: '如“东湖校区 100；西城校区 120”',
    }),
    both('courseIds', '适用课程', 'choices', { isVital: true, aliases: ['课程'] }),
    both('units', '课时数', 'quantity', { ...rate, aliases: ['课时'] }),
    both('giftUnits', '赠送课时', 'quantity', rate),
    both('validDays', '有效天数', 'count', rate),
    both('startsOnUse', '首次上课起算', 'choice', yesOrNo),
    both('startDate', '开始日期', 'date', { isVital: true }),
    both('endDate', '结束日期', 'date', { isVital: true }),
    both('weeklyCap', '每周限次', 'count', rate),
    both('isShared', '家庭共用', 'choice', yesOrNo),
    both('isOnSale', '在售', 'choice', yesOrNo),
  ],
};
