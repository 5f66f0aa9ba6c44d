import { Menu, type MenuProps } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { MenuEntry } from '@shared/admin';
import { AS_LEFT } from '@base/addresses/paths';
import { leadsSomewhere, type Page } from '@base/addresses/routing';
import { bridge } from '@base/host/bridge';
import { useSession } from '@base/login/session';
import { useAppSelector } from '@base/store/store';
import { menuIcon } from '@kit/display';

interface Props {
  page: Page | undefined;
  mode: 'inline' | 'horizontal';
  isCollapsed?: boolean;
  onChosen?: () => void;
}

/** As many as fit on a laptop's screen without scrolling. */
const ROWS_IN_VIEW = 14;

const rowsOf = (entries: MenuEntry[]): MenuEntry[] =>
  entries
    .filter(({ hidden }) => !hidden)
    .flatMap((entry) => [entry, ...rowsOf(entry.children ?? [])]);

// Two links to one address have the same path.
const keyOf = ({ id, path, meta }: MenuEntry): string => (meta.url ? id : path);

function itemsOf(entries: MenuEntry[], isTop: boolean): NonNullable<MenuProps['items']> {
  return entries
    .filter(({ hidden }) => !hidden)
    .flatMap((entry) => {
      const { title, icon } = entry.meta;
      const item = {
        key: keyOf(entry),
        label: title,
        icon: menuIcon(icon) ?? (isTop ? menuIcon('appstore') : undefined),
      };
      const children = entry.alwaysShow ? [] : itemsOf(entry.children ?? [], false);
      if (children.length > 0) return { ...item, children };
      return leadsSomewhere(entry) ? item : [];
    });
}

/** A short menu starts unfolded. In a long one, a group unfolds when one of its pages is opened. */
function useOpenGroups(
  menu: MenuEntry[],
  current: string | undefined,
): Pick<MenuProps, 'openKeys' | 'onOpenChange'> {
  const [openKeys, onOpenChange] = useState(() =>
    rowsOf(menu).length > ROWS_IN_VIEW ? [] : menu.map(({ path }) => path),
  );
  const [visited, setVisited] = useState<string>();
  if (current !== visited) {
    setVisited(current);
    if (current && !openKeys.includes(current)) onOpenChange([...openKeys, current]);
  }
  return { openKeys, onOpenChange };
}

export function MainMenu({ page, mode, isCollapsed, onChosen }: Props): ReactNode {
  const { menu } = useSession().rights;
  const menuTheme = useAppSelector(({ settings }) => settings.menuTheme);
  const navigate = useNavigate();
  const items = useMemo(() => itemsOf(menu, true), [menu]);

  function open({ key }: { key: string }): void {
    onChosen?.();
    const url = rowsOf(menu).find((entry) => keyOf(entry) === key)?.meta.url;
    if (!url) void navigate(key, AS_LEFT);
    else if (/^https?:\/\//.test(url)) void bridge.openExternal(url);
  }

  // A detail page has no item of its own, so the list that it belongs to is marked too.
  const trail = page ? [...page.ancestors, page.entry].map(({ path }) => path) : [];
  const isSpread = mode === 'inline' && !isCollapsed;
  const groups = useOpenGroups(menu, trail[0]);
  return (
    <Menu
      key={String(isSpread)}
      className="main-menu"
      mode={mode}
      theme={menuTheme}
      items={items}
      onClick={open}
      selectedKeys={trail}
      {...(isSpread && groups)}
    />
  );
}
