import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import {
  addedUp,
  addressSources,
  describeParcel,
  examMail,
  parcelChange,
  withPraise,
  type ExamCampus,
  type MailingSheet,
} from '@shared/exams';
import { useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import { DetailList, type Detail } from '@kit/page';
import { Parcels } from './Parcels';
import { describeWinners } from './parts';

function shipmentOf(sheet: MailingSheet): (Detail | false)[] {
  const { prizeMaterials, numberOfPaperPraise, parcels, toSend } = sheet;
  const materials = [...sheet.examinationStudents, ...sheet.examinationOthers];
  const due = withPraise(prizeMaterials, numberOfPaperPraise);
  const surplus = parcelChange(due, addedUp(...parcels.map(({ contents }) => contents))).filter(
    ({ sum }) => sum > 0,
  );
  return [
    [
      '考试物料',
      describeParcel(materials.map(({ name, number }) => ({ name, sum: number }))),
      'filled',
    ],
    ['获奖情况', describeWinners(sheet), 'filled'],
    [sheet.publishTime ? '奖品' : '暂定奖品', describeParcel(due), 'filled'],
    parcels.length === 0 && ['邮寄', '未寄出', 'filled'],
    parcels.length > 0 && toSend.length > 0 && ['还要补寄', describeParcel(toSend), 'filled'],
    surplus.length > 0 && ['多寄了', describeParcel(surplus), 'filled'],
  ];
}

export function ShipmentDetails({ campus: listed }: { campus: ExamCampus }): ReactNode {
  const { examinationId, schoolCode } = listed;
  const { current: sheet } = useRead(
    examMail.prizeSheet,
    listed.candidateCount > 0 ? { examinationId, schoolCode } : null,
  );
  const campus = sheet ?? listed;
  return (
    <Dialog title={`${campus.schoolName}（${schoolCode}）`} width={940}>
      <DetailList
        details={[
          ['收件人', campus.testPaperReceiverName],
          ['收件人电话', campus.testPaperReceiverPhoneNumber],
          ['邮编', campus.testPaperReceivingPostcode],
          ['收件地址', campus.testPaperReceivingInfo, 'filled'],
          ['报名人数', campus.candidateCount],
          ['纸质喜报', `${campus.numberOfPaperPraise} 份`],
          ['地址来源', labelOf(addressSources, campus.source)],
          ...(sheet ? shipmentOf(sheet) : []),
        ]}
      />
      {sheet && <Parcels sheet={sheet} />}
    </Dialog>
  );
}
