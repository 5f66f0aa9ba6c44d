import { Input, Tag } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { isBuiltInAccount, PayAccount, payAccounts, payKinds } from '@shared/money';
import { useSession } from '@base/login/session';
import { CampusesSelect, CampusNames, CodeSelect, NumberInput, TickBox } from '@kit/controls';
import { Field, RecordDialog, type EditorProps } from '@kit/form';
import { countColumn, RecordList } from '@kit/list';

const AccountField = Field<keyof InputOf<typeof payAccounts.add>>;

function PayAccountEditor(editor: EditorProps<PayAccount>): ReactNode {
  const hasCampuses = useSession().campuses.length > 1;
  return (
    <RecordDialog
      {...editor}
      records={payAccounts}
      width={620}
      columns={2}
      defaults={{ isInUse: true }}
    >
      <AccountField
        name="name"
        label="名称"
        required
        tooltip="会印在收据上。改名不影响已经开出的收据。"
      >
        <Input autoFocus placeholder="如：收钱吧、美团、工行对公户" />
      </AccountField>
      <AccountField name="kind" label="类型" required tooltip="只有“现金”算在日结的钱箱里。">
        <CodeSelect known={payKinds} disabled={editor.row && isBuiltInAccount(editor.row.id)} />
      </AccountField>
      {hasCampuses && (
        <AccountField name="schoolIds" label="可用校区" span="wide" as={CampusesSelect} />
      )}
      <AccountField name="sortNo" label="排序" tooltip="收费时，数字小的排在前面。">
        <NumberInput placeholder="排在最后" />
      </AccountField>
      <AccountField name="remark" label="备注">
        <Input placeholder="如：商户号、卡号尾号" />
      </AccountField>
      <AccountField name="isInUse" span="wide">
        <TickBox>启用（停用后不能再收款，仍可原路退费）</TickBox>
      </AccountField>
    </RecordDialog>
  );
}

export default function PayAccountList(): ReactNode {
  return (
    <RecordList
      records={payAccounts}
      nameOf={(row) => row.name}
      search="账户名称"
      filters={[{ kind: 'code', field: 'kind', label: '类型', known: payKinds }]}
      columns={[
        { field: 'name', title: '名称', width: 160, wraps: true },
        { field: 'kind', title: '类型', width: 120, known: payKinds },
        { field: 'schoolIds', title: '可用校区', width: 200, wraps: true, as: CampusNames },
        { field: 'remark', title: '备注', width: 180, minor: true },
        countColumn<PayAccount>('sortNo', '排序'),
        {
          field: 'isInUse',
          title: '状态',
          width: 60,
          render: ({ isInUse }) => (isInUse ? '启用' : <Tag>停用</Tag>),
        },
      ]}
      whyKept={({ id }) => (isBuiltInAccount(id) ? '内置的账户不能删除，可以改为停用' : undefined)}
      whenEmpty="没有收款账户"
      Editor={PayAccountEditor}
    />
  );
}
