// An exam's lists that have a row for each campus.
import { both, type SheetColumn, type SheetDefinition } from '@shared/platform';
import type { ExamCampus } from '../addresses/contract';
import type { Irregularity } from '../irregularities';
import type { CampusPrizes, Merit } from '../results/contract';

export const payTypes = { 0: '到付', 1: '寄付' } as const;
export const irregularItems = {
  1: '报名但未参加验收',
  2: '因不可抗力违规',
  3: '验收作弊',
} as const;

const shown = {
  sitting: { field: 'acceptanceSerialNumber', title: '验收期号', kind: 'identifier' },
  name: { field: 'schoolName', title: '校区名称', kind: 'text' },
  code: { field: 'schoolCode', title: '校区编码', kind: 'identifier' },
  candidates: { field: 'candidateCount', title: '报名人数', kind: 'count' },
  praise: { field: 'numberOfPaperPraise', title: '纸质喜报份数', kind: 'count' },
  receiver: { field: 'testPaperReceiverName', title: '收件人', kind: 'text' },
  phone: { field: 'testPaperReceiverPhoneNumber', title: '收件人电话', kind: 'phone' },
  postcode: { field: 'testPaperReceivingPostcode', title: '邮编', kind: 'identifier' },
} satisfies Record<string, SheetColumn<keyof ExamCampus>>;

export const addressSheet: SheetDefinition<keyof ExamCampus> = {
  label: '收件地址',
  columns: [
    shown.name,
    shown.code,
    shown.candidates,
    shown.praise,
    shown.receiver,
    shown.phone,
    { field: 'testPaperReceivingProvince', title: '省份', kind: 'text' },
    { field: 'testPaperReceivingCity', title: '城市', kind: 'text' },
    { field: 'testPaperReceivingDistrict', title: '区县', kind: 'text' },
    { field: 'testPaperReceivingAddress', title: '详细地址', kind: 'text' },
    shown.postcode,
    { field: 'source', title: '来源', kind: 'text' },
  ],
};

export const meritSheet: SheetDefinition<keyof Merit> = {
  label: '特优校区',
  columns: [
    shown.sitting,
    { field: 'examinationName', title: '考试名称', kind: 'text' },
    { field: 'level', title: '等级', kind: 'text' },
    shown.code,
    shown.name,
    shown.candidates,
    { field: 'awardCount', title: '获奖人数', kind: 'count' },
    { field: 'awardRate', title: '获奖率（%）', kind: 'count' },
  ],
};

export const irregularitySheet: SheetDefinition<keyof Irregularity> = {
  label: '违规校区',
  columns: [
    { field: 'number', title: '序号', kind: 'count' },
    shown.sitting,
    shown.name,
    shown.code,
    { field: 'irregularItemName', title: '违规事项', kind: 'text' },
  ],
};

const postageColumns: SheetColumn<keyof CampusPrizes>[] = [
  both('orderNumber', '快递单号', 'identifier', {
    isRequired: true,
    aliases: ['运单号', '物流单号', '单号', '运单编号', '快递号', '邮件号', '运单号码'],
    hint: '请把这一列设为“文本”，否则长单号会被表格软件改掉',
  }),
  both('company', '快递公司', 'text', { aliases: ['物流公司', '快递', '承运商', '快递名称'] }),
  both('mailDate', '邮寄日期', 'date', {
    aliases: ['邮寄时间', '发货日期', '发货时间', '寄件日期', '寄件时间'],
    hint: '不填就是现在',
  }),
  both('payType', '付款方式', 'choice', {
    isVital: true,
    codes: payTypes,
    rephrase: (typed) =>
      typed
        .replace(/^(收方付|货到付款)$/, '到付')
        .replace(/^(寄方付|寄付.+|现[付结]|预付|月结)$/, '寄付'),
    aliases: ['付费方式', '支付方式', '结算方式'],
  }),
  both('postage', '邮费', 'money', { unit: '元', aliases: ['运费', '快递费', '费用', '价格'] }),
];

export const logisticsSheet: SheetDefinition<keyof CampusPrizes> = {
  label: '物流',
  advice:
    '可以先导出奖品统计，填上快递单号再导入。已登记的包裹不会被改动；需要补寄的校区，新单号登记为又一个包裹。',
  columns: [
    both('schoolCode', '校区编码', 'identifier', {
      isRequired: true,
      aliases: ['校区编号', '校区代码', '校区号', '学校编码', '学校代码'],
    }),
    ...postageColumns,
    shown.name,
  ],
};

/** With the logistics columns, so that it can go to the courier and come back as an import. */
export function prizeSheet(
  prizes: readonly { title: string; dataIndex: string }[],
): SheetDefinition {
  return {
    label: '奖品统计',
    columns: [
      shown.sitting,
      shown.name,
      shown.code,
      ...prizes.map(({ title, dataIndex }): SheetColumn => ({
        field: dataIndex,
        title,
        kind: 'count',
      })),
      shown.praise,
      shown.receiver,
      shown.phone,
      { field: 'testPaperReceivingInfo', title: '收件地址', kind: 'text' },
      shown.postcode,
      ...postageColumns,
    ],
  };
}
