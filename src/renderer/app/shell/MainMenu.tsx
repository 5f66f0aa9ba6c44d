import { Menu, type MenuProps } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { MenuEntry } from '@shared/contract/session';
import { bridge } from '../host/bridge';
import { leadsSomewhere, type Page } from '../routing';
import { useSession } from '../session';
import { useAppSelector } from '../store';
import { menuIcon } from './menu-icons';

interface Props {
  page: Page | undefined;
  mode: 'inline' | 'horizontal';
  isCollapsed?: boolean;
  onChosen?: () => void;
}

export function MainMenu({ page, mode, isCollapsed, onChosen }: Props): ReactNode {
  const { menu } = useSession().rights;
  const menuTheme = useAppSelector(({ settings }) => settings.menuTheme);
  const navigate = useNavigate();

  function open({ path, meta }: MenuEntry): void {
    onChosen?.();
    if (!meta.url) void navigate(path);
    else if (/^https?:\/\//.test(meta.url)) void bridge.openExternal(meta.url);
  }

  function itemsOf(entries: MenuEntry[], isTop: boolean): NonNullable<MenuProps['items']> {
    return entries
      .filter(({ hidden }) => !hidden)
      .flatMap((entry) => {
        const { title, icon, url } = entry.meta;
        const item = {
          // Two links to one address have the same path.
          key: url ? entry.id : entry.path,
          label: title,
          icon: menuIcon(icon) ?? (isTop ? menuIcon('appstore') : undefined),
        };
        const children = entry.alwaysShow ? [] : itemsOf(entry.children ?? [], false);
        if (children.length > 0) return { ...item, children };
        return leadsSomewhere(entry) ? { ...item, onClick: () => open(entry) } : [];
      });
  }

  // A detail page has no item of its own, so the list that it belongs to is marked too.
  const trail = page ? [...page.ancestors, page.entry].map(({ path }) => path) : [];
  const isSpread = mode === 'inline' && !isCollapsed;
  return (
    <Menu
      key={String(isSpread)}
      className="main-menu"
      mode={mode}
      theme={menuTheme}
      items={itemsOf(menu, true)}
      selectedKeys={trail}
      defaultOpenKeys={isSpread ? menu.map(({ path }) => path) : []}
    />
  );
}
