import type { Charge } from '@shared/contract/charges';
import { labelOf, labels } from '@shared/labels';
import type { Column, DataTableProps } from '../../kit/list/DataTable';
import { Owed } from '../../kit/values';
import { ClassLink } from '../classes/parts';
import { ReceiptButton } from '../receipts/ReceiptButton';
import { FamilyPhone } from '../students/FamilyPhone';
import { StudentLink } from '../students/parts';

const money = (field: keyof Charge, title: string): Column<Charge> => ({
  field,
  title,
  width: 88,
  kind: 'money',
});
const count = (field: keyof Charge, title: string): Column<Charge> => ({
  field,
  title,
  width: 74,
  kind: 'count',
});

export const chargeColumns = {
  serialNumber: { field: 'serialNumber', title: '流水号', width: 164 },
  time: {
    field: 'chargeTime',
    title: '收费时间',
    width: 138,
    render: (row) => row.chargeTime.slice(0, 16),
  },
  student: {
    field: 'studentName',
    title: '学员',
    width: 84,
    render: (row) => <StudentLink id={row.studentId} name={row.studentName} />,
  },
  studentNo: { field: 'studentNo', title: '学号', width: 68 },
  phone: {
    field: 'phone',
    title: '联系电话',
    width: 128,
    render: (row) => <FamilyPhone {...row} />,
  },
  class: {
    field: 'className',
    title: '班级',
    width: 144,
    render: (row) => <ClassLink id={row.classId} className={row.className} />,
  },
  course: { field: 'courseName', title: '课程', width: 100 },
  mode: {
    field: 'chargeMode',
    title: '收费方式',
    width: 74,
    render: (row) => labelOf(labels.chargeMode, row.chargeMode),
  },
  lessons: { ...count('lessonNumber', '课节'), width: 48 },
  receivable: money('receivableAmount', '应收学费'),
  discount: { ...money('discountAmount', '优惠'), width: 76 },
  paid: money('practicalAmount', '实收学费'),
  arrears: {
    ...money('arrearsAmount', '欠费'),
    width: 80,
    render: (row) => <Owed yuan={row.arrearsAmount} />,
  },
  goods: { ...money('goodsAmount', '教材费'), width: 72 },
  usedLessons: count('pastLessonNumber', '已上课节'),
  lessonsLeft: count('residueLessonNumber', '剩余课节'),
  usedAmount: money('courseRemoveAmount', '课消金额'),
  amountLeft: money('residueAmount', '剩余金额'),
  refundNumber: { field: 'returnSerialNumber', title: '退费流水号', width: 100 },
  campus: { field: 'schoolName', title: '校区', width: 96 },
  cashier: { field: 'cashierName', title: '收款人', width: 70 },
} satisfies Record<string, Column<Charge>>;

export const chargeActions: DataTableProps<Charge>['actions'] = {
  width: 52,
  render: ({ receiptId }) => receiptId && <ReceiptButton id={receiptId} />,
};
