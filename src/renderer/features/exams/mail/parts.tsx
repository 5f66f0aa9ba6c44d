import { Select, Typography } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan, labelOf } from '@shared/platform';
import {
  awards,
  examAddresses,
  payTypes,
  type ExamCampus,
  type Mail,
  type MailingSheet,
} from '@shared/exams';
import { useRead } from '@kit/api';
import { countColumn, type Column } from '@kit/list';
import type { ExamProps } from '../sittings/parts';

export const CAMPUS_SEARCH = '校区名称、编码';

export const campusColumns = {
  name: { field: 'schoolName', title: '校区名称', width: 116 },
  code: { field: 'schoolCode', title: '校区编码', width: 80 },
  sitting: { field: 'acceptanceSerialNumber', title: '验收期号', width: 90 },
  candidates: countColumn<ExamCampus>('candidateCount', '报名人数', 78),
  praise: countColumn<ExamCampus>('numberOfPaperPraise', '纸质喜报', 78),
  receiver: {
    field: 'testPaperReceiverName',
    title: '收件人',
    width: 76,
    render: (row) =>
      row.testPaperReceiverName ?? <Typography.Text type="danger">未填</Typography.Text>,
  },
  phone: { field: 'testPaperReceiverPhoneNumber', title: '收件人电话', width: 116 },
} satisfies Record<string, Column<ExamCampus>>;

export type Destination = Pick<Mail, 'receiver' | 'phone' | 'address' | 'postcode'>;
export type Consignment = Destination & Pick<Mail, 'contents'> & Partial<Mail>;

export const destinationOf = (campus: ExamCampus): Destination => ({
  receiver: campus.testPaperReceiverName,
  phone: campus.testPaperReceiverPhoneNumber,
  address: campus.testPaperReceivingInfo,
  postcode: campus.testPaperReceivingPostcode,
});

export function describeDestination({ receiver, phone, address }: Destination): string | null {
  return address && `${address}　${receiver} ${phone}`;
}

/**
 * What a delivery note or a mailing list is about: the given parcel; or else the one still to be
 * packed; or else, once nothing is left to send, the last that went.
 */
export function consignmentOf(sheet: MailingSheet, given?: Mail): Consignment {
  const posted = given ?? (sheet.toSend.length > 0 ? undefined : sheet.parcels.at(-1));
  return posted ?? { ...destinationOf(sheet), contents: sheet.toSend };
}

export function describeWinners({ winners }: MailingSheet): string {
  return winners.map(({ award, count }) => `${labelOf(awards, award)} ${count} 人`).join('，');
}

export function describePayment({ payType = null, postage = null }: Partial<Mail>): string {
  return [labelOf(payTypes, payType), postage !== null && `${formatYuan(postage)} 元`]
    .filter(Boolean)
    .join(' ');
}

interface SelectProps extends ExamProps {
  by: 'schoolId' | 'schoolCode';
  without?: { schoolId: string }[];
}

/** A form's choice among the campuses that have signed up. */
export function EnteredCampusSelect({ exam, by, without = [], ...select }: SelectProps): ReactNode {
  const { data = [] } = useRead(examAddresses.campuses, { examinationId: exam.id });
  const options = data
    .filter((campus) => !without.some(({ schoolId }) => schoolId === campus.schoolId))
    .map((campus) => ({
      value: campus[by],
      label: `${campus.schoolName}（${campus.schoolCode}）`,
    }));
  return (
    <Select
      {...select}
      showSearch={{ optionFilterProp: 'label' }}
      notFoundContent="没有可选的已报名校区"
      options={options}
    />
  );
}
