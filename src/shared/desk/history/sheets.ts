import {
  both,
  exportEndpoints,
  importEndpoints,
  type SheetColumn,
  type SheetDefinition,
} from '@shared/platform';
import { campusColumn, PHONE_HEADINGS, STUDENT_NAME_HEADINGS } from '@shared/students';
import { history, type PastAttendance, type PastPayment, type PastRecord } from './contract';

const ADVICE = '只供查看，不影响余额和报表。请先导入学员；导入过的不会重复。';

const whose: SheetColumn<keyof PastRecord>[] = [
  both('studentName', '学员姓名', 'name', {
    isRequired: true,
    aliases: ['姓名', ...STUDENT_NAME_HEADINGS],
  }),
  both('studentNo', '学号', 'identifier', {
    isVital: true,
    aliases: ['学员编号', '学生编号', '学员号'],
    hint: '有重名时，填学号或联系电话',
  }),
  both('phone', '联系电话', 'phone', { isVital: true, aliases: PHONE_HEADINGS }),
  {
    ...campusColumn,
    aliases: [...(campusColumn.aliases ?? []), '经办校区', '报名校区', '收费校区'],
    hint: '不填就是学员所在的校区',
  },
];
const classColumn = both('className', '班级', 'text', {
  aliases: ['班级名称', '上课班级', '所在班级', '报读班级', '班级/一对一'],
});
const remarkAs = (...aliases: string[]): SheetColumn<'remark'> =>
  both('remark', '备注', 'text', { aliases: ['说明', '备注信息', ...aliases] });

export const pastAttendanceSheet: SheetDefinition<keyof PastAttendance> = {
  label: '迁入前考勤',
  advice: `每一行是一位学员上过的一次课。${ADVICE}`,
  columns: [
    ...whose,
    both('day', '上课日期', 'date', {
      isRequired: true,
      aliases: [
        '日期',
        '上课时间',
        '考勤日期',
        '考勤时间',
        '点名日期',
        '点名时间',
        '签到日期',
        '签到时间',
        '消课日期',
        '消课时间',
        '课消日期',
        '课消时间',
        '记上课时间',
      ],
    }),
    classColumn,
    both('courseName', '课程', 'text', {
      aliases: ['课程名称', '上课课程', '授课课程', '消耗课程', '科目'],
    }),
    both('status', '出勤状态', 'text', {
      aliases: [
        '状态',
        '出勤',
        '出勤情况',
        '考勤',
        '考勤状态',
        '考勤结果',
        '到课状态',
        '到课情况',
        '签到状态',
        '点名状态',
        '上课状态',
      ],
    }),
    both('units', '课时', 'quantity', {
      unit: '课时',
      aliases: [
        '课时数',
        '扣课时',
        '扣除课时',
        '扣减课时',
        '消耗课时',
        '消课课时',
        '消课数',
        '消课数量',
        '课消课时',
        '课消数量',
        '扣课数',
        '上课课时',
      ],
    }),
    both('teacher', '上课老师', 'text', {
      aliases: [
        '老师',
        '教师',
        '上课教师',
        '授课老师',
        '授课教师',
        '任课老师',
        '任课教师',
        '主讲老师',
        '教练',
      ],
    }),
    remarkAs('点名备注', '考勤备注', '上课内容'),
  ],
};

export const pastPaymentSheet: SheetDefinition<keyof PastPayment> = {
  label: '迁入前缴费',
  advice: `每一行是以前的一笔缴费或退费。${ADVICE}`,
  columns: [
    ...whose,
    both('day', '缴费日期', 'date', {
      isRequired: true,
      aliases: [
        '日期',
        '缴费时间',
        '交费日期',
        '交费时间',
        '收费日期',
        '收费时间',
        '收款日期',
        '收款时间',
        '支付日期',
        '支付时间',
        '付款日期',
        '付款时间',
        '交易日期',
        '交易时间',
        '经办日期',
        '经办时间',
        '订单日期',
        '下单时间',
      ],
    }),
    both('type', '类型', 'text', {
      aliases: ['订单类型', '交易类型', '收支类型', '业务类型', '收费类型', '缴费类型', '报名类型'],
      hint: '填“退费”的，金额记为负数',
    }),
    both('item', '项目', 'text', {
      aliases: [
        '收费项目',
        '缴费项目',
        '购买项目',
        '项目名称',
        '订单内容',
        '交易内容',
        '商品名称',
        '课程',
        '课程名称',
        '购买课程',
        '报读课程',
        '报名课程',
        '摘要',
      ],
    }),
    classColumn,
    both('amount', '实收金额', 'money', {
      isRequired: true,
      unit: '元',
      mayBeNegative: true,
      aliases: [
        '金额',
        '实收',
        '实付',
        '实付金额',
        '实缴金额',
        '实交金额',
        '缴费金额',
        '交费金额',
        '收费金额',
        '收款金额',
        '支付金额',
        '交易金额',
        '实收/实退',
      ],
      hint: '退费填负数',
    }),
    both('method', '支付方式', 'text', {
      aliases: ['付款方式', '收款方式', '缴费方式', '交费方式', '支付渠道', '收款账户'],
    }),
    both('receiptNo', '原收据号', 'identifier', {
      aliases: ['收据号', '收据编号', '票据号', '单据号', '单号', '订单号', '订单编号', '流水号'],
    }),
    both('status', '状态', 'text', { aliases: ['订单状态', '支付状态', '到账状态', '收据状态'] }),
    both('cashier', '经办人', 'text', {
      aliases: ['收款人', '收费人', '收银员', '经手人', '操作人'],
    }),
    remarkAs('订单备注', '对内备注'),
  ],
};

export const pastAttendanceSheets = {
  ...exportEndpoints(history.attendance, 'student:export', pastAttendanceSheet),
  ...importEndpoints(history.attendance, 'charge:opening', pastAttendanceSheet),
};

export const pastPaymentSheets = {
  ...exportEndpoints(history.payments, 'charge:export', pastPaymentSheet),
  ...importEndpoints(history.payments, 'charge:opening', pastPaymentSheet),
};
