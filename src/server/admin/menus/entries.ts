import { GROUP_COMPONENT } from '@shared/platform';
import { MenuType, type MenuKind, type MenuNode } from '@shared/admin';
import { placedCatalog, type Db, type Tables } from '@server/platform';

/** A row of the one tree that holds menu groups, pages, links and buttons. */
export type MenuRow = Tables['permission'];

export function entriesOf(db: Db): Promise<MenuRow[]> {
  return db.selectFrom('permission').selectAll().orderBy('sortNo').orderBy('id').execute();
}

let builtInIds: Set<string> | undefined;

export const isBuiltIn = (id: string): boolean =>
  (builtInIds ??= new Set(placedCatalog().map((entry) => entry.id))).has(id);

export function kindOf(entry: MenuRow, all: readonly MenuRow[]): MenuKind {
  if (entry.kind === 'button') return 'button';
  if (entry.link) return 'link';
  if (!entry.component) return 'group';
  return all.some(({ id, component }) => id === entry.parentId && component) ? 'subpage' : 'page';
}

/** The entry, then those above it. */
export function lineageOf(id: string | null, all: readonly MenuRow[]): MenuRow[] {
  const entry = all.find((known) => known.id === id);
  return entry ? [entry, ...lineageOf(entry.parentId, all)] : [];
}

export function nodesUnder(parentId: string | null, all: readonly MenuRow[]): MenuNode[] {
  return all.filter((entry) => entry.parentId === parentId).map((entry) => toMenuNode(entry, all));
}

export function toMenuNode(entry: MenuRow, all: readonly MenuRow[]): MenuNode {
  const { id, title } = entry;
  const kind = kindOf(entry, all);
  const children = nodesUnder(id, all);
  const isLeaf = children.length === 0;
  const level = entry.parentId ? MenuType.child : MenuType.top;
  return {
    ...entry,
    key: id,
    value: id,
    name: title,
    label: title,
    slotTitle: title,
    kind,
    isBuiltIn: isBuiltIn(id),
    menuType: kind === 'button' ? MenuType.button : level,
    url: entry.link ?? entry.path,
    component: kind === 'group' ? GROUP_COMPONENT : entry.component,
    perms: entry.code,
    permsType: entry.whenDenied,
    route: Boolean(entry.isRouted),
    hidden: Boolean(entry.hidden),
    keepAlive: Boolean(entry.keepAlive),
    alwaysShow: Boolean(entry.alwaysShow),
    internalOrExternal: kind === 'link',
    leaf: isLeaf,
    isLeaf,
    delFlag: 0,
    children: isLeaf ? null : children,
  };
}
