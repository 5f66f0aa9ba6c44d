import { SearchOutlined } from '@ant-design/icons';
import { Empty, Flex, Input, Tree, type TreeDataNode } from 'antd';
import { useState, type ReactNode } from 'react';
import { nodesIn, type PermissionNode } from '@shared/platform';
import { Hint } from '@kit/display';
import { toggleGrant } from './toggle-grant';

/** What matches, with all that is in it and the way down to it. */
function narrowed(nodes: PermissionNode[], keyword: string): PermissionNode[] {
  return nodes.flatMap((node) => {
    if (node.slotTitle.includes(keyword)) return node;
    const children = narrowed(node.children ?? [], keyword);
    return children.length > 0 ? { ...node, children } : [];
  });
}

interface Props {
  tree: PermissionNode[];
  value?: string[];
  onChange?: (granted: string[]) => void;
}

export function PermissionTree({ tree, value = [], onChange }: Props): ReactNode {
  const [keyword, setKeyword] = useState('');
  // Groups start open and pages shut, so that all the pages can be taken in at a few glances.
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const shown = narrowed(tree, keyword.trim());
  const shownNodes = nodesIn(shown);
  const whole = new Map(nodesIn(tree).map((node) => [node.key, node]));

  function toTreeData({ key, slotTitle, isGroup, children }: PermissionNode): TreeDataNode {
    const inside = isGroup ? [] : nodesIn(whole.get(key)?.children ?? []);
    const granted = inside.filter((node) => value.includes(node.key));
    const title = (
      <>
        <span>{slotTitle}</span>{' '}
        {inside.length > 0 && (
          <Hint>
            {granted.length} / {inside.length}
          </Hint>
        )}
      </>
    );
    return { key, title, checkable: !isGroup, children: children?.map(toTreeData) };
  }

  function search(typed: string): void {
    setKeyword(typed);
    setToggled({});
  }

  function check(key: string, isOn: boolean): void {
    // A page brings all its buttons, deleting among them, which must not go unseen.
    if (isOn) setToggled({ ...toggled, [key]: true });
    onChange?.(toggleGrant(tree, value, key, isOn));
  }

  return (
    <Flex vertical gap={8}>
      <Input
        allowClear
        aria-label="查找页面或按钮"
        placeholder="查找页面或按钮"
        prefix={<SearchOutlined aria-hidden />}
        value={keyword}
        onChange={({ target }) => search(target.value)}
        onPressEnter={(event) => event.preventDefault()}
      />
      <div className="grants-list">
        {shown.length === 0 && (
          <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="没有这样的页面或按钮" />
        )}
        <Tree
          checkable
          checkStrictly
          selectable={false}
          treeData={shown.map(toTreeData)}
          expandedKeys={shownNodes
            .filter(({ key, isGroup }) => toggled[key] ?? (isGroup || keyword !== ''))
            .map(({ key }) => key)}
          onExpand={(_keys, { node, expanded }) =>
            setToggled({ ...toggled, [String(node.key)]: expanded })
          }
          checkedKeys={shownNodes.map(({ key }) => key).filter((key) => value.includes(key))}
          onCheck={(_keys, { node, checked }) => check(String(node.key), checked)}
        />
      </div>
    </Flex>
  );
}
