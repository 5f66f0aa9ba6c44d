import type { MenuEntry, Rights } from '@shared/contract/session';
import { GROUP_COMPONENT, HOME_PATH } from '@shared/product';
import type { Db, Tables } from '../db/tables';

type Entry = Tables['permission'];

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
  const entries = await db
    .selectFrom('permission')
    .selectAll()
    .orderBy('sortNo')
    .orderBy('id')
    .execute();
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
        return isShown ? [toMenuEntry(entry, children)] : [];
      });
  }

  const coded = entries.flatMap(({ id, code, title }) =>
    code ? [{ id, action: code, type: '1', status: '1', describe: title }] : [],
  );
  return {
    menu: [home, ...menuUnder(null), ...personalPages],
    auth: coded.filter(({ id }) => granted.has(id)),
    allAuth: coded,
  };
}

function toMenuEntry(
  entry: Pick<Entry, 'id' | 'title' | 'path' | 'component' | 'icon' | 'hidden'>,
  children: MenuEntry[],
): MenuEntry {
  const path = entry.path ?? '';
  return {
    id: entry.id,
    path,
    name: path.slice(1).replaceAll('/', '-').replaceAll(':', '@'),
    component: entry.component ?? GROUP_COMPONENT,
    route: '1',
    redirect: entry.component ? undefined : children[0]?.path,
    hidden: entry.hidden ? true : undefined,
    meta: {
      title: entry.title,
      icon: entry.icon ?? undefined,
      keepAlive: true,
      internalOrExternal: false,
    },
    children: children.length > 0 ? children : undefined,
  };
}
