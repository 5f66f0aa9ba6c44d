import type { ReactNode } from 'react';
import { addressSources, type ExamCampus } from '@shared/contract/exam-addresses';
import { examMail, type MailingSheet } from '@shared/contract/exam-mail';
import { labelOf } from '@shared/labels';
import { useRead } from '../../kit/api/use-read';
import { DetailList, type Detail } from '../../kit/DetailPage';
import { Dialog } from '../../kit/Dialog';
import { contentsOf, describeItems, describePayment, describeWinners } from './parts';

function shipmentOf(sheet: MailingSheet): (Detail | false)[] {
  const materials = [...sheet.examinationStudents, ...sheet.examinationOthers];
  return [
    [
      '考试物料',
      describeItems(materials.map(({ name, number }) => ({ name, count: number }))),
      'filled',
    ],
    ['获奖情况', describeWinners(sheet), 'filled'],
    [sheet.publishTime ? '奖品' : '暂定奖品', describeItems(contentsOf(sheet)), 'filled'],
    ['快递公司', sheet.company],
    ['快递单号', sheet.orderNumber, 'filled'],
    ['付款方式', describePayment(sheet)],
    ['邮寄时间', sheet.mailDate, 'filled'],
    sheet.changeSinceMailed !== null && ['寄出后有变', sheet.changeSinceMailed, 'filled'],
  ];
}

export function ShipmentDetails({
  campus,
  onClose,
}: {
  campus: ExamCampus;
  onClose: () => void;
}): ReactNode {
  const { examinationId, schoolCode, candidateCount } = campus;
  const { current: sheet } = useRead(
    examMail.prizeSheet,
    candidateCount > 0 ? { examinationId, schoolCode } : null,
  );
  return (
    <Dialog title={`${campus.schoolName}（${schoolCode}）`} width={860} onClose={onClose}>
      <DetailList
        details={[
          ['收件人', campus.testPaperReceiverName],
          ['收件人电话', campus.testPaperReceiverPhoneNumber],
          ['邮编', campus.testPaperReceivingPostcode],
          ['收件地址', campus.testPaperReceivingInfo, 'filled'],
          ['报名人数', candidateCount],
          ['纸质喜报', `${campus.numberOfPaperPraise} 份`],
          ['地址来源', labelOf(addressSources, campus.source)],
          ...(sheet ? shipmentOf(sheet) : []),
        ]}
      />
    </Dialog>
  );
}
