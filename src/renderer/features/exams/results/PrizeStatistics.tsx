import { Typography } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import { examMail, examResults, type CampusPrizes } from '@shared/exams';
import { useRead } from '@kit/api';
import { DialogLink, useMayCall } from '@kit/controls';
import { Hint } from '@kit/display';
import { FilterBar, ListTable, minor, useList, type Column } from '@kit/list';
import { ImportButton, StoredExportButton } from '@kit/sheets';
import { MailDialog } from '../mail/MailDialog';
import { PrintSheets, SelectAllCampuses } from '../mail/PrintSheets';
import { ShipmentDetails } from '../mail/ShipmentDetails';
import { deliveryNotes, mailingSheet } from '../mail/documents';
import { CAMPUS_SEARCH, campusColumns as shown } from '../mail/parts';
import { Provisional, type ExamProps } from '../sittings/parts';

type Row = CampusPrizes & Record<string, unknown>;

const CHARACTER_PX = 14;

function Tracking(campus: CampusPrizes): ReactNode {
  const { orderNumber, parcels, toSend, changeSinceMailed } = campus;
  if (!orderNumber) return <Hint>未寄出</Hint>;
  return (
    <>
      <div>{orderNumber}</div>
      {parcels.length > 1 && <div>共 {parcels.length} 个包裹</div>}
      {changeSinceMailed && (
        <Typography.Text
          type={toSend.length > 0 ? 'danger' : 'secondary'}
          title={changeSinceMailed}
        >
          {toSend.length > 0 ? '还要补寄' : '有多寄的'}，见详情
        </Typography.Text>
      )}
    </>
  );
}

function NewParcel({
  campus,
  ...dialog
}: { campus: Row } & Omit<ComponentProps<typeof MailDialog>, 'sheet'>): ReactNode {
  const { examinationId, schoolCode } = campus;
  const { data } = useRead(examMail.prizeSheet, { examinationId, schoolCode }, { uncached: true });
  return data && <MailDialog {...dialog} sheet={data} />;
}

export function PrizeStatistics({ exam }: ExamProps): ReactNode {
  const scope = { examinationId: exam.id };
  const list = useList(examResults.prizes, scope);
  const { data: prizes = [] } = useRead(examResults.prizeColumns, scope);
  const like = list.rows.findLast(({ orderNumber }) => orderNumber);
  const mayPost = useMayCall(examMail.add);

  const columns: Column<Row>[] = [
    shown.name,
    shown.code,
    { field: 'orderNumber', title: '快递单号', width: 170, wraps: true, as: Tracking },
    ...prizes.map(({ title, dataIndex }): Column<Row> => ({
      field: dataIndex,
      title,
      kind: 'count',
      width: Math.max(title.length, 3) * CHARACTER_PX + 20,
      minor: true,
    })),
    minor(shown.praise),
    minor(shown.receiver),
    minor(shown.phone),
    { field: 'testPaperReceivingInfo', title: '收件地址', width: 300, minor: true },
    { field: 'testPaperReceivingPostcode', title: '邮编', width: 76, minor: true },
    minor(shown.sitting),
  ];

  const actionsOf = (row: Row): ReactNode => (
    <>
      {mayPost && (
        <DialogLink dialog={<NewParcel campus={row} like={like} />}>
          {row.orderNumber ? '补寄' : '邮寄'}
        </DialogLink>
      )}
      <DialogLink dialog={<ShipmentDetails campus={row} />}>详情</DialogLink>
      <PrintSheets type="link" exam={exam} ids={[row.id]} toDocument={deliveryNotes}>
        发货单
      </PrintSheets>
    </>
  );

  return (
    <>
      <Provisional exam={exam} />
      <FilterBar list={list} search={CAMPUS_SEARCH}>
        <SelectAllCampuses list={list} endpoint={examResults.prizes} />
        {mayPost && (
          <ImportButton sheets={examMail} scope={scope}>
            导入物流
          </ImportButton>
        )}
        <StoredExportButton endpoint={examResults.exportPrizes} list={list} />
        <PrintSheets exam={exam} ids={list.selection} toDocument={mailingSheet}>
          打印邮寄清单
        </PrintSheets>
        <PrintSheets type="primary" exam={exam} ids={list.selection} toDocument={deliveryNotes}>
          批量打印发货单
        </PrintSheets>
      </FilterBar>
      {prizes.length > 0 && (
        <Typography.Paragraph>
          合计：{prizes.map(({ title, total }) => `${title} ${total}`).join('，')}
        </Typography.Paragraph>
      )}
      <ListTable
        list={list}
        selectable
        columns={columns}
        actions={{ width: mayPost ? 146 : 106, render: actionsOf }}
        whenEmpty="还没有校区报名"
      />
    </>
  );
}
