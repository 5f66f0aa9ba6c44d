import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import {
  acceptanceTypes,
  addedUp,
  describeParcel,
  type Contents,
  type Mail,
  type MailingSheet,
} from '@shared/exams';
import { Barcode, type PrintDocument } from '@kit/print';
import { examDocument, numbering, PrintedTable, type PrintedColumn } from '../sittings/document';
import {
  consignmentOf,
  describePayment,
  describeWinners,
  destinationOf,
  type Consignment,
  type Destination,
} from './parts';

const PROVISIONAL = '（成绩未发布，仅供核对）';
const NO_ADDRESS = '未填收件地址';

const campusOf = (sheet: MailingSheet): string => `${sheet.schoolName}（${sheet.schoolCode}）`;
const placeOf = ({ index, total }: MailingSheet): string => `第 ${index} 份 / 共 ${total} 份`;

function CampusPage({
  title,
  sheet,
  to: { receiver, phone, address, postcode },
  children,
}: {
  title: string;
  sheet: MailingSheet;
  to: Destination;
  children: ReactNode;
}): ReactNode {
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
            收件人：{receiver}　{phone}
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

const prizeColumns: PrintedColumn<Contents[number]>[] = [
  numbering,
  { title: '奖品', cell: ({ name }) => name },
  { title: '数量', widthMm: 22, isNumber: true, cell: ({ sum }) => sum },
  tick,
];

export function deliveryNotes(
  examName: string,
  sheets: MailingSheet[],
  parcel?: Mail,
): PrintDocument {
  const pages = sheets.map((sheet) => {
    const consignment = consignmentOf(sheet, parcel);
    const { orderNumber, company, mailDate, contents } = consignment;
    const others = sheet.parcels.filter(({ id }) => id !== consignment.id);
    return (
      <CampusPage
        key={sheet.id}
        title={`发货单${sheet.publishTime ? '' : PROVISIONAL}`}
        sheet={sheet}
        to={consignment}
      >
        {orderNumber ? (
          <div className="tracking">
            <Barcode value={orderNumber} />
            <strong>{orderNumber}</strong>
            <p>
              {[company, describePayment(consignment), mailDate?.slice(0, 10)]
                .filter(Boolean)
                .join('　')}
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
        {others.length > 0 && (
          <p>该校区的其他包裹：{others.map((other) => other.orderNumber).join('、')}</p>
        )}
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
      <CampusPage key={sheet.id} title="考试物料单" sheet={sheet} to={destinationOf(sheet)}>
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

const lines = (...texts: (string | null | undefined)[]): ReactNode =>
  texts.map((text, at) => <div key={at}>{text}</div>);

type MailingRow = Consignment & { campus: string[] };

const mailingRowOf = (sheet: MailingSheet): MailingRow => ({
  ...consignmentOf(sheet),
  campus: [sheet.schoolName, sheet.schoolCode],
});

const mailingColumns: PrintedColumn<MailingRow>[] = [
  numbering,
  { title: '校区', widthMm: 27, cell: ({ campus }) => lines(...campus) },
  {
    title: '收件人与地址',
    cell: ({ receiver, phone, address }) =>
      address ? lines(`${receiver} ${phone}`, address) : NO_ADDRESS,
  },
  {
    title: '奖品',
    cell: ({ contents }) => lines(...contents.map((item) => describeParcel([item]))),
  },
  {
    title: '快递',
    widthMm: 40,
    cell: (row) => lines(row.company, row.orderNumber, describePayment(row)),
  },
];

/** Every campus on one list, for whoever packs and for the courier. */
export function mailingSheet(examName: string, sheets: MailingSheet[]): PrintDocument {
  const [first] = sheets;
  const rows = sheets.map(mailingRowOf);
  const body = (
    <>
      <h1>奖品邮寄清单{!first?.publishTime && PROVISIONAL}</h1>
      <p className="totals">
        合计：{describeParcel(addedUp(...rows.map(({ contents }) => contents))) || '没有奖品'}
      </p>
      <PrintedTable
        caption={`${examName}　共 ${sheets.length} 个校区　打印日期 ${first?.printDate}`}
        columns={mailingColumns}
        rows={rows}
      />
    </>
  );
  return examDocument('mailingSheet', `奖品邮寄清单 ${examName}`, body);
}
