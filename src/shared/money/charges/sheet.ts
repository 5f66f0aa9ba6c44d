import {
  both,
  chosen,
  labels,
  payMethodPhrasing,
  sheetEndpoints,
  type SheetColumn,
  type SheetDefinition,
} from '@shared/platform';
import { campusColumn, PHONE_HEADINGS, STUDENT_NAME_HEADINGS } from '@shared/students';
import { chargeKinds, chargeStatuses, unitNames } from '../ledger/terms';
import { charges, type Charge } from './contract';

/** Which student, in which class. */
export const placeColumns: SheetColumn<keyof Charge>[] = [
  both('studentName', '学员姓名', 'name', {
    isRequired: true,
    aliases: ['姓名', ...STUDENT_NAME_HEADINGS],
  }),
  both('studentNo', '学号', 'identifier', { isVital: true, hint: '有重名时，填学号或联系电话' }),
  both('phone', '联系电话', 'phone', { isVital: true, aliases: PHONE_HEADINGS }),
  campusColumn,
  chosen('className', 'classId', '班级', {
    isRequired: true,
    aliases: ['班级名称'],
    band: 'group',
  }),
];

export const chargeSheet: SheetDefinition<keyof Charge> = {
  label: '收费记录',
  advice: '每一行是一次报名缴费，记为您今天收取，并开出收据。学员须已建档；已记过的不会重复记账。',
  columns: [
    both('serialNumber', '流水号', 'identifier', { isVital: true, hint: '新的收费请留空' }),
    both('chargeTime', '收费时间', 'date', {
      isVital: true,
      aliases: ['收费日期', '缴费日期', '缴费时间', '日期'],
      hint: '留空，或填今天',
    }),
    ...placeColumns,
    { field: 'courseName', title: '课程', kind: 'text' },
    both('chargeMode', '收费方式', 'choice', {
      isVital: true,
      codes: labels.chargeMode,
      hint: '不填就按课程的收费方式',
    }),
    both('lessonNumber', '课节数', 'count', {
      isRequired: true,
      unit: '课时',
      aliases: ['购买课节', '课次', '课时数'],
    }),
    both('receivableAmount', '应收金额', 'money', {
      aliases: ['应收'],
      unit: '元',
      hint: '可不填；填了须等于课节数乘以班级的单价',
    }),
    both('discountAmount', '优惠金额', 'money', { aliases: ['优惠'], unit: '元' }),
    both('discountReason', '优惠原因', 'text'),
    {
      field: 'paidAmount',
      input: 'practicalAmount',
      title: '实收金额',
      kind: 'money',
      isRequired: true,
      aliases: ['实收', '实缴金额', '缴费金额'],
      unit: '元',
    },
    {
      input: 'payMethod',
      title: '支付方式',
      kind: 'choice',
      isVital: true,
      rephrase: payMethodPhrasing,
      aliases: ['付款方式', '缴费方式'],
    },
    { field: 'arrearsAmount', title: '欠费金额', kind: 'money' },
    { field: 'goodsAmount', title: '教材费', kind: 'money' },
    { field: 'pastLessonNumber', title: '已上课节', kind: 'count' },
    { field: 'residueLessonNumber', title: '剩余课节', kind: 'count' },
    { field: 'courseRemoveAmount', title: '课消金额', kind: 'money' },
    { field: 'residueAmount', title: '剩余金额', kind: 'money' },
    { field: 'carriedInAmount', title: '转入金额', kind: 'money' },
    { field: 'carriedOutAmount', title: '转出金额', kind: 'money' },
    { field: 'status', title: '状态', kind: 'choice', codes: chargeStatuses },
    { field: 'returnSerialNumber', title: '退费流水号', kind: 'identifier' },
    { field: 'cashierName', title: '经办人', kind: 'text' },
    both('remark', '备注', 'text'),
    { field: 'kind', title: '类型', kind: 'choice', codes: chargeKinds },
    { field: 'kind', title: '单位', kind: 'choice', codes: unitNames },
    { field: 'giftLessonNumber', title: '其中赠送', kind: 'count' },
    { field: 'startDate', title: '有效期自', kind: 'date' },
    { field: 'endDate', title: '有效期至', kind: 'date' },
  ],
};

export const chargeSheets = sheetEndpoints(charges.list, 'charge', chargeSheet);
