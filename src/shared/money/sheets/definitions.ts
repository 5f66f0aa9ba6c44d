import { labels, type SheetDefinition } from '@shared/platform';
import { unitNames } from '../ledger/terms';
import { SaleOrder } from '../orders/contract';
import type { Refund } from '../refunds/contract';
import { refundCauses } from '../refunds/reckoning';

export const refundSheet: SheetDefinition<keyof Refund> = {
  label: '退费记录',
  columns: [
    { field: 'returnSerialNumber', title: '退费流水号', kind: 'identifier' },
    { field: 'returnChargeTime', title: '退费时间', kind: 'date' },
    { field: 'studentName', title: '学员姓名', kind: 'name' },
    { field: 'studentNo', title: '学号', kind: 'identifier' },
    { field: 'studentPhone', title: '联系电话', kind: 'phone' },
    { field: 'schoolName', title: '校区', kind: 'text' },
    { field: 'className', title: '班级', kind: 'text' },
    { field: 'studentCourseName', title: '课程', kind: 'text' },
    { field: 'serialNumber', title: '收费流水号', kind: 'identifier' },
    { field: 'chargeMode', title: '收费方式', kind: 'choice', codes: labels.chargeMode },
    { field: 'lessonNumber', title: '课节数', kind: 'count' },
    { field: 'receivableAmount', title: '应收金额', kind: 'money' },
    { field: 'practicalAmount', title: '已缴学费', kind: 'money' },
    { field: 'pastNumber', title: '已上课节', kind: 'count' },
    { field: 'residueLessonNumber', title: '剩余课节', kind: 'count' },
    { field: 'coursePastAmount', title: '课消金额', kind: 'money' },
    { field: 'residueAmount', title: '剩余金额', kind: 'money' },
    { field: 'deductAmount', title: '扣除金额', kind: 'money' },
    { field: 'actualAmount', title: '实退金额', kind: 'money' },
    { field: 'payNames', title: '退款方式', kind: 'text' },
    { field: 'cause', title: '退费原因', kind: 'choice', codes: refundCauses },
    { field: 'reason', title: '说明', kind: 'text' },
    { field: 'cashierName', title: '经办人', kind: 'text' },
    { field: 'approverName', title: '审批人', kind: 'text' },
    { field: 'returnedLessonNumber', title: '退回数量', kind: 'count' },
    { field: 'kind', title: '单位', kind: 'choice', codes: unitNames },
    { field: 'itemName', title: '退回物品', kind: 'text' },
    { field: 'quantity', title: '退回件数', kind: 'count' },
    { field: 'voidReason', title: '撤销原因', kind: 'text' },
  ],
};

export const orderSheet: SheetDefinition<keyof SaleOrder> = {
  label: '订单',
  columns: [
    { field: 'serialNumber', title: '订单号', kind: 'identifier' },
    { field: 'createTime', title: '时间', kind: 'date' },
    { field: 'studentName', title: '学员姓名', kind: 'name' },
    { field: 'schoolName', title: '校区', kind: 'text' },
    { field: 'summary', title: '内容', kind: 'text' },
    { field: 'dueAmount', title: '应收金额', kind: 'money' },
    { field: 'paidAmount', title: '实收金额', kind: 'money' },
    { field: 'arrearsAmount', title: '欠费金额', kind: 'money' },
    { field: 'cashierName', title: '经办人', kind: 'text' },
    { field: 'remark', title: '备注', kind: 'text' },
    { field: 'voidReason', title: '作废原因', kind: 'text' },
  ],
};
