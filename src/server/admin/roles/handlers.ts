import {
  ADMIN_ROLE,
  isBuiltInRole,
  Role,
  type PermissionNode,
  type RoleFields,
  type roles,
  type z,
} from '@shared/platform';
import {
  containing,
  mayGrantRoles,
  permissionIdsOf,
  recordHandlers,
  Refusal,
  requireFree,
  type Context,
  type Db,
  type Handlers,
  type Keyword,
  type Query,
} from '@server/platform';
import { entriesOf } from '../menus/entries';
import { changeGrants } from './grants';

function roleView({ db }: Context, { keyword }: { keyword?: Keyword } = {}): Query<'role', Role> {
  return db
    .selectFrom('role')
    .selectAll()
    .select(['name as roleName', 'code as roleCode'])
    .where(containing(keyword, 'name', 'code'));
}

const records = recordHandlers({
  table: 'role',
  label: '角色',
  whenInUse: '还有员工担任的角色不能删除',

  view: roleView,

  async toColumns(
    { roleName, roleCode, description }: z.output<typeof RoleFields>,
    { db },
    previous,
  ) {
    if (previous && previous.roleCode !== roleCode)
      throw Refusal.at('roleCode', '角色编码不能修改');
    await requireFree(db, 'role_code', roleCode, previous?.id);
    return { name: roleName, code: roleCode, description };
  },

  async beforeRemove({ id, roleCode, roleName }, { db }) {
    if (isBuiltInRole(roleCode)) throw new Refusal(`“${roleName}”是内置角色，不能删除`);
    await db.deleteFrom('rolePermission').where('roleId', '=', id).execute();
  },
});

async function permissionNodes(db: Db): Promise<PermissionNode[]> {
  const entries = await entriesOf(db);
  const nodes = entries.map(({ id, parentId, title, code, component }): PermissionNode => {
    const isLeaf = !entries.some((entry) => entry.parentId === id);
    return {
      key: id,
      value: id,
      parentId,
      slotTitle: title,
      isLeaf,
      isGroup: !code && !component,
      children: null,
    };
  });
  for (const node of nodes) {
    if (!node.isLeaf) node.children = nodes.filter(({ parentId }) => parentId === node.key);
  }
  return nodes;
}

export const roleHandlers: Handlers<typeof roles> = {
  ...records,

  async all(_input, context) {
    const { db, caller } = context;
    const judged = [];
    for (const role of await roleView(context).orderBy('id').execute())
      judged.push({ ...role, isGrantable: await mayGrantRoles(db, caller.id, [role.id]) });
    return judged;
  },

  async permissionTree(_input, { db }) {
    const nodes = await permissionNodes(db);
    return {
      treeList: nodes.filter(({ parentId }) => !parentId),
      ids: nodes.map(({ key }) => key),
    };
  },

  grants: ({ roleId }, { db }) => permissionIdsOf(db, [roleId]),

  async saveGrants(input, context) {
    const role = await records.get({ id: input.roleId }, context);
    if (role.roleCode === ADMIN_ROLE) throw new Refusal(`“${role.roleName}”始终拥有全部权限`);
    await changeGrants(input, context);
  },
};
