import { GROUP_COMPONENT, HOME_PATH } from '@shared/platform';
import type { MenuEntry, Rights } from '@shared/admin';
import { ENTRY_DEFAULTS, type Db } from '@server/platform';
import { entriesOf, type MenuRow } from './entries';

const home = toMenuEntry(
  {
    id: 'menu:home',
    title: '首页',
    path: HOME_PATH,
    component: 'home/Home',
    icon: 'home',
    hidden: 0,
  },
  [],
);

/** Everyone has these, and reaches them from the header. */
const personalPages = [
  {
    id: 'menu:inbox',
    title: '我的消息',
    path: '/isps/userAnnouncement',
    component: 'announcements/Inbox',
  },
  {
    id: 'menu:diagnostics',
    title: '诊断',
    path: '/test/home',
    component: 'diagnostics/Diagnostics',
  },
].map((page) => toMenuEntry({ ...page, icon: null, hidden: 1 }, []));

export async function rightsOf(db: Db, userId: string): Promise<Rights> {
  const entries = await entriesOf(db);
  const grants = await db
    .selectFrom('accountRole')
    .innerJoin('rolePermission', 'rolePermission.roleId', 'accountRole.roleId')
    .select('permissionId')
    .where('userId', '=', userId)
    .execute();
  const granted = new Set(grants.map(({ permissionId }) => permissionId));

  function menuUnder(parentId: string | null): MenuEntry[] {
    return entries
      .filter((entry) => entry.kind === 'menu' && entry.parentId === parentId)
      .flatMap((entry) => {
        const children = menuUnder(entry.id);
        const isShown = entry.component ? granted.has(entry.id) : children.length > 0;
        // A group leads to its chosen page only those who can open it.
        const isOpen = ({ id, path, isRouted }: MenuRow): boolean =>
          path === entry.redirect && isRouted === 1 && granted.has(id);
        const redirect = entries.some(isOpen) ? entry.redirect : null;
        return isShown ? [toMenuEntry({ ...entry, redirect }, children)] : [];
      });
  }

  const coded = entries.flatMap(({ id, code, title, whenDenied, status }) =>
    code ? [{ id, action: code, type: whenDenied, status, describe: title }] : [],
  );
  return {
    menu: [home, ...menuUnder(null), ...personalPages],
    auth: coded.filter(({ id, status }) => granted.has(id) && status === ENTRY_DEFAULTS.status),
    allAuth: coded,
  };
}

/** Where the first of these entries that leads to a page of ours leads. */
function firstPageOf(entries: MenuEntry[]): string | undefined {
  return entries
    .filter(({ route, hidden, meta }) => route === '1' && !hidden && !meta.url)
    .map(({ component, path, redirect }) => (component === GROUP_COMPONENT ? redirect : path))
    .find(Boolean);
}

function toMenuEntry(
  given: Pick<MenuRow, 'id' | 'title' | 'path' | 'component' | 'icon' | 'hidden'> &
    Partial<MenuRow>,
  children: MenuEntry[],
): MenuEntry {
  const entry = { ...ENTRY_DEFAULTS, ...given };
  const path = entry.path ?? '';
  return {
    id: entry.id,
    path,
    name: path.replace(/^\//, '').replaceAll('/', '-').replaceAll(':', '@'),
    component: entry.component ?? GROUP_COMPONENT,
    route: entry.isRouted ? '1' : '0',
    redirect: entry.component ? undefined : (entry.redirect ?? firstPageOf(children)),
    hidden: entry.hidden ? true : undefined,
    alwaysShow: entry.alwaysShow ? true : undefined,
    meta: {
      title: entry.title,
      icon: entry.icon ?? undefined,
      url: entry.link ?? undefined,
      keepAlive: Boolean(entry.keepAlive),
      internalOrExternal: Boolean(entry.link),
    },
    children: children.length > 0 ? children : undefined,
  };
}
