import { Flex, Select, Switch } from 'antd';
import type { ReactNode } from 'react';
import { nodesIn, type InputOf } from '@shared/platform';
import { menuLabels, menus, type MenuKind, type MenuNode } from '@shared/admin';
import { useRead } from '@kit/api';
import { NumberInput, textOptions } from '@kit/controls';
import { menuIcon, menuIcons } from '@kit/display';
import { Field, RecordDialog, type EditorProps } from '@kit/form';

const MenuField = Field<keyof InputOf<typeof menus.add>>;

const iconOptions = Object.entries(menuIcons).map(([value, { label }]) => ({
  value,
  label: (
    <Flex gap={8}>
      {menuIcon(value)}
      {label}
    </Flex>
  ),
}));

/** The groups that could hold `row`: not itself, nor any inside it. */
function groupsFor(tree: MenuNode[], row: MenuNode | undefined): MenuNode[] {
  const own = nodesIn(row ? [row] : []).map(({ id }) => id);
  return nodesIn(tree).filter(({ id, kind }) => kind === 'group' && !own.includes(id));
}

export function MenuEditor({ row, kind }: EditorProps<MenuNode> & { kind: MenuKind }): ReactNode {
  const { data: tree = [] } = useRead(menus.tree, {});
  const is = (...kinds: MenuKind[]): boolean => kinds.includes(kind);
  const groups = groupsFor(tree, row).map(({ id, name }) => ({ value: id, label: name }));
  const pages = nodesIn(tree)
    .filter((node) => node.kind === 'page')
    .map(({ url, name }) => ({ value: url, label: name }));

  return (
    <RecordDialog
      title={`${row ? '编辑' : '新增'}${menuLabels.kind[kind]}`}
      records={menus}
      row={row}
      defaults={{ internalOrExternal: is('link'), icon: is('link') ? 'link' : null }}
      width={640}
    >
      <MenuField name="name" label="名称" required />
      {is('group', 'page', 'link') && (
        <MenuField name="parentId" label="所在分组">
          <Select allowClear placeholder="最外层" options={groups} />
        </MenuField>
      )}
      <MenuField name="sortNo" label="排序" tooltip="同一层里，数字小的排在前面。">
        <NumberInput placeholder="排在最后" />
      </MenuField>
      {is('link') && (
        <MenuField
          name="url"
          label="链接地址"
          required
          span="wide"
          tooltip="用这台电脑的浏览器打开。保存后，请在“角色权限”里授权给需要的角色。"
          placeholder="https://"
        />
      )}
      {is('button') && (
        <>
          <MenuField name="permsType" label="没有权限时">
            <Select options={textOptions(menuLabels.permsType)} />
          </MenuField>
          <MenuField
            name="status"
            label="状态"
            tooltip="只决定按钮是否显示。没有权限的人即使看得到，点了也会被拒绝。"
          >
            <Select options={textOptions(menuLabels.status)} />
          </MenuField>
        </>
      )}
      {is('group', 'page', 'link') && (
        <MenuField name="icon" label="图标">
          <Select allowClear options={iconOptions} />
        </MenuField>
      )}
      {is('group') && (
        <MenuField name="redirect" label="默认页面" tooltip="合并为一项后，点这个分组打开的页面。">
          <Select allowClear placeholder="第一个页面" options={pages} />
        </MenuField>
      )}
      <MenuField name="description" label="说明" span={is('page', 'link') ? 'double' : undefined} />
      {is('group', 'page', 'link') && (
        <MenuField
          name="hidden"
          label="在菜单里隐藏"
          tooltip="有权限的人仍然可以从别处的链接打开。"
          as={Switch}
        />
      )}
      {is('group') && (
        <MenuField
          name="alwaysShow"
          label="合并为一项"
          tooltip="不展开下级，点击直接打开默认页面。"
          as={Switch}
        />
      )}
      {is('page', 'subpage') && (
        <>
          <MenuField name="route" label="可以打开" tooltip="关掉后，这个页面对所有人停用。">
            <Switch />
          </MenuField>
          <MenuField
            name="keepAlive"
            label="保留页面状态"
            tooltip="切到别的标签页再回来时，查询条件和页码还在。"
            as={Switch}
          />
        </>
      )}
    </RecordDialog>
  );
}
