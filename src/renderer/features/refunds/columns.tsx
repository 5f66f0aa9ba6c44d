import type { Refund } from '@shared/contract/refunds';
import { labelOf, labels } from '@shared/labels';
import { countColumn, moneyColumn, timeColumn } from '../../kit/list/columns';
import type { Column, DataTableProps } from '../../kit/list/DataTable';
import { ClassLink } from '../classes/parts';
import { FamilyPhone } from '../students/FamilyPhone';
import { studentLinkColumn } from '../students/student-link-column';
import { SlipButton } from './SlipButton';

export const refundColumns = {
  serialNumber: { field: 'returnSerialNumber', title: '退费流水号', width: 164 },
  time: timeColumn('returnChargeTime', '退费时间'),
  student: studentLinkColumn(),
  studentNo: { field: 'studentNo', title: '学号', width: 68 },
  phone: {
    field: 'studentPhone',
    title: '联系电话',
    width: 128,
    render: (row) => <FamilyPhone studentId={row.studentId} phone={row.studentPhone} />,
  },
  class: {
    field: 'className',
    title: '班级',
    width: 144,
    render: ({ classId, className }) =>
      classId && className ? <ClassLink id={classId} className={className} /> : '账户余额',
  },
  refunded: moneyColumn('actualAmount', '实退金额'),
  deducted: moneyColumn('deductAmount', '扣除金额'),
  amountLeft: moneyColumn('residueAmount', '剩余金额'),
  lessonsLeft: countColumn('residueLessonNumber', '剩余课节'),
  usedLessons: countColumn('pastNumber', '已上课节'),
  usedAmount: moneyColumn('coursePastAmount', '课消金额'),
  lessons: countColumn('lessonNumber', '课节', 48),
  receivable: moneyColumn('receivableAmount', '应收学费'),
  paid: moneyColumn('practicalAmount', '实收学费'),
  chargeNumber: { field: 'serialNumber', title: '收费流水号', width: 164 },
  course: { field: 'studentCourseName', title: '课程', width: 100 },
  mode: {
    field: 'chargeMode',
    title: '收费方式',
    width: 74,
    render: (row) => labelOf(labels.chargeMode, row.chargeMode),
  },
  method: {
    field: 'payMethod',
    title: '退款方式',
    width: 74,
    render: (row) => labelOf(labels.payMethod, row.payMethod),
  },
  reason: { field: 'reason', title: '说明', width: 130 },
  campus: { field: 'schoolName', title: '校区', width: 96 },
  cashier: { field: 'cashierName', title: '经办人', width: 70 },
} satisfies Record<string, Column<Refund>>;

export const refundActions: DataTableProps<Refund>['actions'] = {
  width: 64,
  render: ({ id }) => <SlipButton id={id} />,
};
