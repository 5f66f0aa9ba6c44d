import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import type { Found } from '@shared/overview';
import { paths } from '@base/addresses/paths';
import { ArchiveTag } from '@features/students';
import { ClassStateTag } from '@features/teaching';

/** It has no page, and opens in a dialog. */
export interface Voucher {
  kind: 'receipt' | 'refund';
  id: string;
}

export interface Result {
  title: string;
  /** Enough to tell two of one name apart. */
  details: (string | null)[];
  tag?: ReactNode;
  target: { path: string } | Voucher;
  student?: Found['students']['records'][number];
}

export interface ResultGroup {
  label: string;
  results: Result[];
  hasMore: boolean;
}

function group<Row>(
  label: string,
  { records, hasMore }: { records: Row[]; hasMore: boolean },
  toResult: (row: Row) => Result,
): ResultGroup {
  return { label, results: records.map(toResult), hasMore };
}

/** The kinds that have a match, the most often wanted first. */
export function groupsOf(found: Found): ResultGroup[] {
  const { students, leads, classes, receipts, orders, refunds, screens } = found;
  return [
    group('学员', students, (student) => ({
      title: student.name,
      details: [student.no, student.phone, student.grade, student.schoolName],
      tag: <ArchiveTag archiveTime={student.archiveTime} />,
      target: { path: paths.student(student.id) },
      student,
    })),
    group('意向学员', leads, (lead) => ({
      title: lead.name,
      details: [lead.phone, lead.grade, lead.schoolName],
      target: { path: paths.lead(lead.id) },
    })),
    group('班级', classes, (row) => ({
      title: row.className,
      details: [row.teacherName, row.schoolName],
      tag: <ClassStateTag classState={row.classState} />,
      target: { path: paths.class(row.id) },
    })),
    group('收据', receipts, (receipt) => ({
      title: receipt.serialNumber,
      details: [
        receipt.studentName,
        receipt.className,
        `${formatYuan(receipt.paidAmount)} 元`,
        receipt.tradeNo && `交易单号 ${receipt.tradeNo}`,
      ],
      tag: receipt.isVoid && <Tag>已作废</Tag>,
      target: { kind: 'receipt', id: receipt.id },
    })),
    group('订单', orders, (order) => ({
      title: order.serialNumber,
      details: [order.studentName, order.summary],
      tag: order.isVoid && <Tag>已作废</Tag>,
      target: { path: paths.order(order.id) },
    })),
    group('退费单', refunds, (refund) => ({
      title: refund.returnSerialNumber,
      details: [refund.studentName, refund.className, `${formatYuan(refund.actualAmount)} 元`],
      target: { kind: 'refund', id: refund.id },
    })),
    group('页面', screens, (screen) => ({
      title: screen.title,
      details: [screen.group],
      target: { path: screen.path },
    })),
  ].filter(({ results }) => results.length > 0);
}
