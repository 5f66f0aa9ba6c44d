import type { ReactNode } from 'react';
import { addressSources, examAddresses, type ExamCampus } from '@shared/exams';
import { useCommand } from '@kit/api';
import { DialogButton, DialogLink, useMayCall } from '@kit/controls';
import { FilterBar, ListTable, ROW_ACTIONS_PX, RowActions, useList, type Column } from '@kit/list';
import { StoredExportButton } from '@kit/sheets';
import type { ExamProps } from '../sittings/parts';
import { AddressDialog } from './AddressDialog';
import { PrintSheets, SelectAllCampuses } from './PrintSheets';
import { ShipmentDetails } from './ShipmentDetails';
import { materialSheets } from './documents';
import { CAMPUS_SEARCH, campusColumns as shown } from './parts';

const PAGE_SIZE = 30;

const columns: Column<ExamCampus>[] = [
  { ...shown.name, width: 90, wraps: true },
  { ...shown.code, width: 74, minor: true },
  { ...shown.praise, width: 74 },
  shown.receiver,
  shown.phone,
  { field: 'testPaperReceivingProvince', title: '省份', width: 60, wraps: true },
  { field: 'testPaperReceivingCity', title: '城市', width: 60, wraps: true },
  { field: 'testPaperReceivingDistrict', title: '区县', width: 60, wraps: true },
  { field: 'testPaperReceivingAddress', title: '详细地址', width: 104, wraps: true },
  { field: 'source', title: '来源', width: 78, known: addressSources },
];

export function Addresses({ exam }: ExamProps): ReactNode {
  const list = useList(examAddresses.list, { examinationId: exam.id }, {}, { pageSize: PAGE_SIZE });
  const remove = useCommand(examAddresses.remove);
  const mayEdit = useMayCall(examAddresses.edit);

  const actionsOf = (row: ExamCampus): ReactNode => (
    <>
      <DialogLink dialog={<ShipmentDetails campus={row} />}>详情</DialogLink>
      <PrintSheets type="link" exam={exam} ids={[row.id]} toDocument={materialSheets}>
        物料单
      </PrintSheets>
      {mayEdit && (
        <RowActions
          records={examAddresses}
          name={`${row.schoolName}的收件地址`}
          whyKept={
            row.candidateCount > 0 && !row.testPaperReceivingInfo ? '还没有填地址' : undefined
          }
          editor={<AddressDialog exam={exam} row={row} />}
          onRemove={() => remove({ id: row.id })}
        />
      )}
    </>
  );

  return (
    <>
      <FilterBar list={list} search={CAMPUS_SEARCH}>
        <SelectAllCampuses list={list} endpoint={examAddresses.list} />
        <StoredExportButton endpoint={examAddresses.export} list={list} />
        <PrintSheets exam={exam} ids={list.selection} toDocument={materialSheets}>
          批量打印物料单
        </PrintSheets>
        <DialogButton
          type="primary"
          access={examAddresses.add.access}
          dialog={<AddressDialog exam={exam} />}
        >
          填写收件地址
        </DialogButton>
      </FilterBar>
      <ListTable
        list={list}
        selectable
        columns={columns}
        actions={{ width: 100 + (mayEdit ? ROW_ACTIONS_PX - 10 : 0), render: actionsOf }}
        whenEmpty="还没有校区报名。试卷和奖品都寄到这里填的地址"
      />
    </>
  );
}
