import { PlusOutlined } from '@ant-design/icons';
import { Card, Space, Tag, Typography } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { isRuledPage } from '@shared/contract/data-rules';
import { menuLabels, menus, type MenuKind, type MenuNode } from '@shared/contract/menus';
import { session } from '@shared/contract/session';
import { menuIcon } from '../../app/shell/menu-icons';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { useRead } from '../../kit/api/use-read';
import { DataTable, type Column } from '../../kit/list/DataTable';
import { CONFIRM_DELETE } from '../../kit/list/RowActions';
import { MenuEditor } from './MenuEditor';
import { RulesDialog } from './RulesDialog';
import { flatten } from './tree';

/** Only what departs from the usual. */
function marksOf(row: MenuNode): ReactNode {
  const marks = [
    row.hidden && row.kind !== 'subpage' && '已隐藏',
    !row.route && '已停用',
    !row.keepAlive && '不保留状态',
    row.alwaysShow && '合并为一项',
    row.permsType === '2' && '无权限时置灰',
    row.status === '0' && menuLabels.status[0],
  ].filter((mark) => mark !== false);
  if (marks.length === 0) return null;
  return (
    <Space size={4}>
      {marks.map((mark) => (
        <Tag key={mark} color="warning">
          {mark}
        </Tag>
      ))}
    </Space>
  );
}

const columns: Column<MenuNode>[] = [
  {
    field: 'name',
    title: '名称',
    width: 320,
    render: ({ icon, name }) => (
      <>
        {menuIcon(icon)} {name}
      </>
    ),
  },
  { field: 'kind', title: '类型', width: 80, render: ({ kind }) => menuLabels.kind[kind] },
  { field: 'sortNo', title: '排序', width: 60, kind: 'count' },
  { field: 'status', title: '状态', width: 200, render: marksOf },
  {
    field: 'description',
    title: '说明',
    width: 260,
    render: (row) => row.description ?? (row.kind === 'link' ? row.url : null),
  },
];

/** The shell reads its menu once; here, where it is edited, it is read again after each change. */
function useLiveMenu(tree: MenuNode[] | undefined): void {
  const reread = useEffectEvent(useRead(session.rights, {}).refetch);
  useEffect(() => {
    if (tree) reread();
  }, [tree]);
}

export default function MenuList(): ReactNode {
  const { data, ...reading } = useRead(menus.tree, {});
  useLiveMenu(data);
  const rows = data ?? [];
  const remove = useCommand(menus.remove);
  const [editing, setEditing] = useState<{ kind: MenuKind; row?: MenuNode }>();
  const [ruling, setRuling] = useState<MenuNode>();
  // Groups start open and pages shut, until the user says otherwise.
  const [opened, setOpened] = useState<Record<string, boolean>>({});

  const renderActions = (row: MenuNode): ReactNode => (
    <>
      <ActionButton
        type="link"
        access={menus.edit.access}
        onClick={() => setEditing({ kind: row.kind, row })}
      >
        编辑
      </ActionButton>
      {isRuledPage(row.id) && (
        <ActionButton type="link" onClick={() => setRuling(row)}>
          数据规则
        </ActionButton>
      )}
      {!row.isBuiltIn && (
        <ActionButton
          type="link"
          danger
          access={menus.remove.access}
          confirm={{ question: CONFIRM_DELETE, subject: row.name }}
          onClick={() => remove({ id: row.id })}
        >
          删除
        </ActionButton>
      )}
    </>
  );

  return (
    <Card size="small">
      <div className="toolbar">
        <Typography.Text type="secondary">
          这里决定菜单的样子；谁能用哪一项，在“角色权限”里设置。同事的菜单在下次登录后更新。
        </Typography.Text>
        <div className="toolbar-actions">
          {(['link', 'group'] as const).map((kind) => (
            <ActionButton
              key={kind}
              type={kind === 'group' ? 'primary' : 'default'}
              icon={<PlusOutlined />}
              access={menus.add.access}
              onClick={() => setEditing({ kind })}
            >
              新增{menuLabels.kind[kind]}
            </ActionButton>
          ))}
        </div>
      </div>
      <DataTable
        source={{ ...reading, rows }}
        columns={columns}
        actions={{ width: 130, render: renderActions }}
        pagination={false}
        expandable={{
          expandedRowKeys: flatten(rows)
            .filter(({ id, kind }) => opened[id] ?? kind === 'group')
            .map(({ id }) => id),
          onExpand: (isOpen, { id }) => setOpened({ ...opened, [id]: isOpen }),
        }}
        whenEmpty="还没有菜单"
      />
      {editing && <MenuEditor {...editing} tree={rows} onClose={() => setEditing(undefined)} />}
      {ruling && <RulesDialog page={ruling} onClose={() => setRuling(undefined)} />}
    </Card>
  );
}
