import type { ReactNode } from 'react';
import type { MailingSheet } from '@shared/contract/exam-mail';
import { acceptanceTypes } from '@shared/contract/exams';
import { labelOf } from '@shared/labels';
import { Barcode } from '../../kit/print/Barcode';
import type { PrintDocument } from '../../kit/print/sheet';
import { examDocument, numbering, PrintedTable, type PrintedColumn } from '../exams/document';
import {
  contentsOf,
  describeItem,
  describeItems,
  describePayment,
  describeWinners,
  type Item,
} from './parts';

const PROVISIONAL = '（成绩未发布，仅供核对）';
const NO_ADDRESS = '未填收件地址';

const campusOf = (sheet: MailingSheet): string => `${sheet.schoolName}（${sheet.schoolCode}）`;
const placeOf = ({ index, total }: MailingSheet): string => `第 ${index} 份 / 共 ${total} 份`;

function CampusPage({
  title,
  sheet,
  children,
}: {
  title: string;
  sheet: MailingSheet;
  children: ReactNode;
}): ReactNode {
  const { testPaperReceivingInfo: address, testPaperReceivingPostcode: postcode } = sheet;
  return (
    <section className="new-page">
      <div className="spread">
        <span>{sheet.organisationName}</span>
        <span>{placeOf(sheet)}</span>
      </div>
      <h1>{title}</h1>
      <p>
        {sheet.examinationName}　{labelOf(acceptanceTypes, sheet.acceptanceType)}　验收期号{' '}
        {sheet.acceptanceSerialNumber}　考试日期 {sheet.examinationDate}
      </p>
      <div className="receiver">
        <p>
          <strong>{campusOf(sheet)}</strong>　{sheet.examinationSchool.detail}
        </p>
        {address && (
          <p>
            收件人：{sheet.testPaperReceiverName}　{sheet.testPaperReceiverPhoneNumber}
          </p>
        )}
        <p>{address ? `地址：${address}${postcode ? `　邮编 ${postcode}` : ''}` : NO_ADDRESS}</p>
      </div>
      {children}
      <footer>
        <span>装箱：</span>
        <span>复核：</span>
        <span>签收：</span>
        <span>打印日期：{sheet.printDate}</span>
      </footer>
    </section>
  );
}

const tick = { title: '核对', widthMm: 16 };

const prizeColumns: PrintedColumn<Item>[] = [
  numbering,
  { title: '奖品', cell: ({ name }) => name },
  { title: '数量', widthMm: 22, isNumber: true, cell: ({ count }) => count },
  tick,
];

export function deliveryNotes(examName: string, sheets: MailingSheet[]): PrintDocument {
  const pages = sheets.map((sheet) => {
    const { orderNumber, company, mailDate, changeSinceMailed } = sheet;
    const contents = contentsOf(sheet);
    return (
      <CampusPage
        key={sheet.id}
        title={`发货单${sheet.publishTime ? '' : PROVISIONAL}`}
        sheet={sheet}
      >
        {orderNumber ? (
          <div className="tracking">
            <Barcode value={orderNumber} />
            <strong>{orderNumber}</strong>
            <p>
              {[company, describePayment(sheet), mailDate?.slice(0, 10)].filter(Boolean).join('　')}
            </p>
          </div>
        ) : (
          <p>快递单号：</p>
        )}
        {contents.length > 0 ? (
          <PrintedTable
            caption={`${campusOf(sheet)}的奖品　${placeOf(sheet)}`}
            columns={prizeColumns}
            rows={contents}
          />
        ) : (
          <p>该校区没有要寄的奖品。</p>
        )}
        <p>{describeWinners(sheet)}</p>
        {changeSinceMailed && <p>与已寄出的相比：{changeSinceMailed}</p>}
      </CampusPage>
    );
  });
  return examDocument('deliveryNote', `发货单 ${examName}`, pages);
}

const materialColumns: PrintedColumn<MailingSheet['examinationOthers'][number]>[] = [
  numbering,
  { title: '物料', cell: ({ name }) => name },
  { title: '规格', cell: ({ detail }) => detail },
  { title: '数量', widthMm: 18, isNumber: true, cell: ({ number }) => number },
  { title: '备注', cell: ({ remark }) => remark },
  tick,
];

export function materialSheets(examName: string, sheets: MailingSheet[]): PrintDocument {
  const pages = sheets.map((sheet) => {
    const groups = [
      { name: '考生物料', rows: sheet.examinationStudents },
      { name: '校区物料', rows: sheet.examinationOthers },
    ].filter(({ rows }) => rows.length > 0);
    return (
      <CampusPage key={sheet.id} title="考试物料单" sheet={sheet}>
        {groups.map(({ name, rows }) => (
          <PrintedTable
            key={name}
            caption={`${campusOf(sheet)}的${name}`}
            columns={materialColumns}
            rows={rows}
          />
        ))}
        {groups.length === 0 && <p>这场考试没有设置物料。</p>}
      </CampusPage>
    );
  });
  return examDocument('examMaterials', `考试物料单 ${examName}`, pages);
}

const lines = (...texts: (string | null)[]): ReactNode =>
  texts.map((text, at) => <div key={at}>{text}</div>);

const mailingColumns: PrintedColumn<MailingSheet>[] = [
  numbering,
  { title: '校区', widthMm: 27, cell: (sheet) => lines(sheet.schoolName, sheet.schoolCode) },
  {
    title: '收件人与地址',
    cell: (sheet) =>
      sheet.testPaperReceivingInfo
        ? lines(
            `${sheet.testPaperReceiverName} ${sheet.testPaperReceiverPhoneNumber}`,
            sheet.testPaperReceivingInfo,
          )
        : NO_ADDRESS,
  },
  { title: '奖品', cell: (sheet) => lines(...contentsOf(sheet).map(describeItem)) },
  {
    title: '快递',
    widthMm: 40,
    cell: (sheet) => lines(sheet.company, sheet.orderNumber, describePayment(sheet)),
  },
];

/** Every campus on one list, for whoever packs and for the courier. */
export function mailingSheet(examName: string, sheets: MailingSheet[]): PrintDocument {
  const [first] = sheets;
  const body = (
    <>
      <h1>奖品邮寄清单{!first?.publishTime && PROVISIONAL}</h1>
      <p className="totals">合计：{describeItems(contentsOf(...sheets)) || '没有奖品'}</p>
      <PrintedTable
        caption={`${examName}　共 ${sheets.length} 个校区　打印日期 ${first?.printDate}`}
        columns={mailingColumns}
        rows={sheets}
      />
    </>
  );
  return examDocument('mailingSheet', `奖品邮寄清单 ${examName}`, body);
}
