import { PlusOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SELECT_A_RECORD } from '@shared/platform';
import { leadLabels, leads, leadSheets, type Lead } from '@shared/desk';
import { feedback } from '@base/feedback';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionButton, DialogButton, DialogLink } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import {
  FilterBar,
  ListTable,
  RemoveSelected,
  ROW_ACTIONS_PX,
  RowActions,
  useList,
  type Column,
  type Filter,
} from '@kit/list';
import { useTabTitle } from '@kit/page';
import { SheetButtons } from '@kit/sheets';
import { useCustomList } from '@features/students';
import { ChatDialog } from './ChatDialog';
import { LeadEditor } from './LeadEditor';
import { filtersIn, LeadFilters, titleOf } from './LeadFilters';
import { FollowUp, LeadLink, LeadState, RecruiterSelect } from './parts';

const columns: Column<Lead>[] = [
  { field: 'name', title: '姓名', width: 90, sortable: true, as: LeadLink },
  { field: 'phone', title: '联系电话', width: 112 },
  { field: 'customerState', title: '状态', width: 84, as: LeadState },
  {
    field: 'interestLevel',
    title: '意愿',
    width: 62,
    sortable: true,
    known: leadLabels.interestLevel,
  },
  { field: 'interestCourseName', title: '意向课程', width: 100, minor: true },
  { field: 'recruitWay', title: '招生渠道', width: 92, minor: true },
  { field: 'teacherName', title: '负责老师', width: 76 },
  { field: 'lastChatDay', title: '最近沟通', width: 100, sortable: true },
  { field: 'nextFollowDate', title: '下次跟进', width: 100, sortable: true, as: FollowUp },
];
const campusColumn: Column<Lead> = { field: 'schoolName', title: '校区', width: 96 };

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dates', field: 'createTime', label: '登记日期' },
];

export default function LeadList(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const linked = filtersIn(useSearchParams()[0]);
  // A link says all that it means: with no campus, it is about every campus.
  const isLinked = Object.keys(linked).length > 0;
  const list = useList(leads.list, {}, isLinked ? linked : campusFilter);
  const custom = useCustomList('lead', leadSheets);
  const [isAssigning, setIsAssigning] = useState(false);
  const removeMany = useCommand(leads.removeMany);
  const { selection } = list;
  const schoolId = list.filters['schoolId']?.toString();
  const endAssigning = (): void => setIsAssigning(false);
  useTabTitle(titleOf(linked));

  async function remove({ id }: Lead): Promise<void> {
    const { failure } = await removeMany({ ids: id });
    if (!failure) list.setSelection(selection.filter((other) => other !== id));
  }
  const assign = (): void =>
    selection.length > 0 ? setIsAssigning(true) : feedback.warning(SELECT_A_RECORD);

  const renderActions = (row: Lead): ReactNode => (
    <>
      <DialogLink access="lead:chat" dialog={<ChatDialog lead={row} />}>
        沟通
      </DialogLink>
      <RowActions
        records={leads}
        name={row.name}
        editor={<LeadEditor row={row} />}
        onRemove={() => remove(row)}
      />
    </>
  );

  return (
    <Card size="small">
      <FilterBar list={list} search="姓名、拼音、手机尾号" filters={[...filters, custom.filter]}>
        <DialogButton
          type="primary"
          icon={<PlusOutlined />}
          access={leads.add.access}
          dialog={<LeadEditor />}
        >
          {leads.add.summary}
        </DialogButton>
      </FilterBar>
      <div className="toolbar">
        <LeadFilters list={list} />
        <div className="toolbar-actions">
          <SheetButtons sheets={custom.sheets} list={list} />
          <ActionButton access={leads.assign.access} onClick={assign}>
            分配
          </ActionButton>
          <RemoveSelected list={list} endpoint={leads.removeMany} what="位意向学员" />
        </div>
      </div>
      <ListTable
        list={list}
        selectable
        columns={[...columns, campuses.length > 1 && !schoolId && campusColumn, ...custom.columns]}
        actions={{ width: ROW_ACTIONS_PX + 40, render: renderActions }}
        whenEmpty={
          isLinked
            ? '没有符合条件的意向学员'
            : '还没有意向学员。有家长来咨询时，点“新增意向学员”登记'
        }
      />
      {isAssigning && (
        <FormDialog
          title={`分配已选择的 ${selection.length} 位意向学员`}
          width={420}
          endpoint={leads.assign}
          initialValues={{ ids: selection.join() }}
          onDone={() => {
            list.setSelection([]);
            endAssigning();
          }}
          onClose={endAssigning}
        >
          <Field name="teacherId" label="负责老师" required>
            <RecruiterSelect autoFocus schoolId={schoolId} />
          </Field>
        </FormDialog>
      )}
    </Card>
  );
}
