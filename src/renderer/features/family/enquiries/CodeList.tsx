import { PlusOutlined } from '@ant-design/icons';
import { Switch, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { codeKinds, enquiryCodes, type EnquiryCode } from '@shared/family';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionLink, DialogButton, useCan } from '@kit/controls';
import { countColumn, FilterBar, ListTable, useList, type Column, type Filter } from '@kit/list';
import { CodeDialog, sourceOf } from './CodeDialog';
import { NewCodeDialog } from './NewCodeDialog';

function TrialSwitch(code: EnquiryCode): ReactNode {
  const edit = useCommand(enquiryCodes.edit);
  return (
    <Switch
      size="small"
      aria-label={`${sourceOf(code)}可以约试听`}
      disabled={!useCan(enquiryCodes.edit.access)}
      checked={code.offersTrial === 1}
      onChange={(offersTrial) => void edit({ id: code.id, offersTrial })}
    />
  );
}

const columns: Column<EnquiryCode>[] = [
  { field: 'channel', title: '渠道或推荐人', width: 180, render: sourceOf },
  { field: 'schoolName', title: '校区', width: 100 },
  { ...countColumn('enquiryCount', '咨询'), sortable: true },
  { ...countColumn('leadCount', '新意向', 88), sortable: true },
  { ...countColumn('convertedCount', '已转正', 88), sortable: true },
  { field: 'offersTrial', title: '可约试听', width: 84, as: TrialSwitch },
  {
    field: 'isOpen',
    title: '状态',
    width: 76,
    render: ({ isOpen }) => (isOpen ? <Tag color="success">使用中</Tag> : <Tag>已停用</Tag>),
  },
];

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'kind', label: '类别', known: codeKinds },
];

export function CodeList(): ReactNode {
  const list = useList(enquiryCodes.list, {}, useSession().campusFilter);
  const edit = useCommand(enquiryCodes.edit);
  const [shown, setShown] = useState<EnquiryCode>();

  const renderActions = (code: EnquiryCode): ReactNode =>
    code.isOpen ? (
      <>
        <ActionLink onClick={() => setShown(code)}>出示</ActionLink>
        <ActionLink
          danger
          access={enquiryCodes.edit.access}
          confirm={{
            question: '确定停用吗?',
            subject: `“${sourceOf(code)}”已经印出、发出的二维码都会打不开。收到的咨询和约好的试听不变，以后可以重新启用。`,
          }}
          onClick={() => edit({ id: code.id, isOpen: false })}
        >
          停用
        </ActionLink>
      </>
    ) : (
      <ActionLink
        access={enquiryCodes.edit.access}
        onClick={() => edit({ id: code.id, isOpen: true })}
      >
        重新启用
      </ActionLink>
    );

  return (
    <>
      <FilterBar list={list} search="渠道、推荐的学员" filters={filters}>
        <DialogButton
          type="primary"
          icon={<PlusOutlined />}
          access={enquiryCodes.add.access}
          dialog={<NewCodeDialog onMade={setShown} />}
        >
          新增二维码
        </DialogButton>
      </FilterBar>
      <ListTable
        list={list}
        columns={columns}
        actions={{ width: 100, render: renderActions }}
        whenEmpty="还没有二维码。每个渠道做一个，就知道哪个带来的学员多"
      />
      {shown && (
        <CodeDialog
          code={list.rows.find(({ id }) => id === shown.id) ?? shown}
          onClose={() => setShown(undefined)}
        />
      )}
    </>
  );
}
