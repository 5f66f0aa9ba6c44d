import { Dropdown, Tabs, type MenuProps } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ellipsize, HOME_PATH } from '@shared/platform';
import { AS_LEFT } from '@base/addresses/paths';
import { pageAt, type Page } from '@base/addresses/routing';
import { useAppSelector } from '@base/store/store';
import { planClose, type CloseScope } from '@base/store/tabs';
import type { TabActions } from '@kit/page';

const TITLE_LENGTH = 14;
const closeLabels: [CloseScope, string][] = [
  ['self', '关闭'],
  ['left', '关闭左侧'],
  ['right', '关闭右侧'],
  ['others', '关闭其他'],
];

interface Props {
  pages: Page[];
  activeUrl: string;
  actions: TabActions;
}

export function TabStrip({ pages, activeUrl, actions }: Props): ReactNode {
  const { open, unsaved } = useAppSelector((state) => state.tabs);
  const navigate = useNavigate();
  const urls = open.map(({ url }) => url);

  function menuFor(url: string): MenuProps {
    const closers = closeLabels.map(([scope, label]) => {
      const plan = planClose(urls, activeUrl, url, scope);
      const disabled = 'closing' in plan && plan.closing.length === 0;
      return { key: scope, label, disabled, onClick: () => void actions.close(url, scope) };
    });
    return {
      items: [
        { key: 'refresh', label: '刷新', onClick: () => void actions.refresh(url) },
        ...closers,
      ],
      // The menu is inside the tab as React sees it, so its clicks would also select that tab.
      onClick: ({ domEvent }) => domEvent.stopPropagation(),
    };
  }

  const items = open.map(({ url, title }) => ({
    key: url,
    closable: url !== HOME_PATH,
    label: (
      <Dropdown trigger={['contextMenu']} menu={menuFor(url)}>
        <span className="tab-title">
          {Object.values(unsaved).includes(url) && (
            <span className="unsaved-mark" title="有未保存的内容" />
          )}
          {ellipsize(title ?? pageAt(pages, url)?.entry.meta.title ?? '', TITLE_LENGTH)}
        </span>
      </Dropdown>
    ),
  }));

  return (
    <nav className="tab-strip" aria-label="已打开的页面">
      <Tabs
        type="editable-card"
        size="small"
        hideAdd
        locale={{ removeAriaLabel: '关闭标签页', dropdownAriaLabel: '更多标签页' }}
        activeKey={activeUrl}
        items={items}
        onChange={(url) => void navigate(url, AS_LEFT)}
        onEdit={(url) => typeof url === 'string' && void actions.close(url, 'self')}
      />
    </nav>
  );
}
