import { ADMIN_ROLE } from '@shared/platform';
import type { MenuNode, menus } from '@shared/admin';
import {
  deleteRecords,
  insertRecord,
  Refusal,
  removals,
  updateRecord,
  type Context,
  type Db,
  type Handlers,
} from '@server/platform';
import { changesTo, newEntry } from './columns';
import { entriesOf, isBuiltIn, lineageOf, nodesUnder, toMenuNode, type MenuRow } from './entries';

const MENU = { table: 'permission', label: '菜单', whenInUse: '请先移走或删除它的下级' } as const;
const THIS_PAGE = 'menu:menus';

function requireEntry(id: string, all: readonly MenuRow[]): MenuRow {
  const entry = all.find((known) => known.id === id);
  if (!entry) throw new Refusal('菜单不存在');
  return entry;
}

/** Any other mistake can be undone from this page, so the way to it must stay open. */
function requireWayBack(all: readonly MenuRow[]): void {
  const way = lineageOf(THIS_PAGE, all);
  if (way.some(({ hidden, alwaysShow, isRouted }) => hidden || alwaysShow || !isRouted)) {
    throw new Refusal(
      `这样改就进不了“${way[0]?.title}”了：它不能隐藏或停用，它的上级不能隐藏或合并`,
    );
  }
}

async function savedNode(db: Db, id: string): Promise<MenuNode> {
  const all = await entriesOf(db);
  requireWayBack(all);
  return toMenuNode(requireEntry(id, all), all);
}

async function remove(ids: string[], context: Context): Promise<void> {
  const all = await entriesOf(context.db);
  for (const id of ids) {
    const { title } = requireEntry(id, all);
    if (isBuiltIn(id)) throw new Refusal(`“${title}”是内置的，不能删除，可以改为隐藏`);
  }
  await context.db.deleteFrom('rolePermission').where('permissionId', 'in', ids).execute();
  return deleteRecords(context, MENU, ids);
}

async function oneLevel(db: Db, parentId: string | null): Promise<MenuNode[]> {
  const nodes = nodesUnder(parentId, await entriesOf(db));
  return nodes.map((node) => ({ ...node, children: node.children && [] }));
}

export const menuHandlers: Handlers<typeof menus> = {
  tree: async (_input, { db }) => nodesUnder(null, await entriesOf(db)),
  topLevel: (_input, { db }) => oneLevel(db, null),
  under: ({ parentId }, { db }) => oneLevel(db, parentId),

  async get({ id }, { db }) {
    const all = await entriesOf(db);
    return toMenuNode(requireEntry(id, all), all);
  },

  async treeWithIds(_input, { db }) {
    const all = await entriesOf(db);
    return { treeList: nodesUnder(null, all), ids: all.map(({ id }) => id) };
  },

  async add(fields, context) {
    const { db } = context;
    const id = await insertRecord(context, 'permission', newEntry(fields, await entriesOf(db)));
    const roleId = db.selectFrom('role').select('id').where('code', '=', ADMIN_ROLE);
    await db.insertInto('rolePermission').values({ roleId, permissionId: id }).execute();
    return savedNode(db, id);
  },

  async edit(input, context) {
    const all = await entriesOf(context.db);
    await updateRecord(context, MENU, input, changesTo(requireEntry(input.id, all), input, all));
    return savedNode(context.db, input.id);
  },

  ...removals(remove),
};
