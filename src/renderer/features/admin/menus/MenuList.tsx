import { Card, Space, Tag } from 'antd';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { isRuledPage } from '@shared/platform';
import { menuLabels, menus, session, type MenuNode } from '@shared/admin';
import { useRead } from '@kit/api';
import { DialogLink } from '@kit/controls';
import { menuIcon } from '@kit/display';
import { RecordTree, type Column } from '@kit/list';
import { MenuEditor } from './MenuEditor';
import { RulesDialog } from './RulesDialog';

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
    rigid: true,
    render: ({ icon, name }) => (
      <>
        {menuIcon(icon)} {name}
      </>
    ),
  },
  { field: 'kind', title: '类型', width: 80, known: menuLabels.kind },
  { field: 'sortNo', title: '排序', width: 60, kind: 'count' },
  { field: 'status', title: '状态', width: 200, render: marksOf },
  {
    field: 'description',
    title: '说明',
    width: 260,
    render: (row) => row.description ?? (row.kind === 'link' ? row.url : null),
  },
];

function whyKept({ isBuiltIn, children }: MenuNode): string | undefined {
  if (isBuiltIn) return '内置的不能删除';
  return children?.length ? '请先移走或删除它的下级' : undefined;
}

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

  const renderActions = (row: MenuNode): ReactNode =>
    isRuledPage(row.id) && <DialogLink dialog={<RulesDialog page={row} />}>数据规则</DialogLink>;

  return (
    <Card size="small">
      <RecordTree
        records={menus}
        source={{ ...reading, rows }}
        note="这里决定菜单的样子；谁能用哪一项，在“角色权限”里设置。同事的菜单在下次登录后更新。"
        adders={{
          新增外部链接: <MenuEditor kind="link" />,
          新增分组: <MenuEditor kind="group" />,
        }}
        columns={columns}
        actions={{ width: 70, render: renderActions }}
        nameOf={(row) => row.name}
        whyKept={whyKept}
        startsOpen={({ kind }) => kind === 'group'}
        editorOf={(row) => <MenuEditor kind={row.kind} row={row} />}
        whenEmpty="还没有菜单"
      />
    </Card>
  );
}
