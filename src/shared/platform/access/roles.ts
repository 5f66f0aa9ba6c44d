import { command, queries, query } from '../contract/endpoint';
import { identifier, MaybeText, optional, reference, references, text } from '../contract/fields';
import { Keyword, listInput } from '../contract/lists';
import { recordEndpoints, Stamped } from '../contract/records';
import { z } from '../contract/zod';

/** Holds every permission, always. */
export const ADMIN_ROLE = 'admin';

export const builtInRoles = {
  admin: { name: '总部管理员', description: '全部权限' },
  manager: { name: '校区校长', description: '本校区的全部业务和员工' },
  desk: { name: '前台', description: '学员建档、报名缴费' },
  academic: { name: '教务', description: '班级、教室和学员，不经手费用' },
  teacher: { name: '教师', description: '看课表和名单，点名' },
  finance: { name: '财务', description: '收退费、日结和报表' },
} as const;

export const isBuiltInRole = (code: string): boolean => Object.hasOwn(builtInRoles, code);

export const RoleFields = z.object({
  roleName: text('角色名称', 50),
  roleCode: identifier('角色编码'),
  description: optional(text('说明', 200)),
});

export const Role = Stamped.extend({
  roleName: z.string(),
  roleCode: z.string(),
  description: MaybeText,
});
export type Role = z.infer<typeof Role>;

export const PermissionNode = z.object({
  key: z.string(),
  value: z.string(),
  parentId: MaybeText,
  slotTitle: z.string(),
  isLeaf: z.boolean(),
  /** It only holds others, and is shown to whoever has one of them. */
  isGroup: z.boolean(),
  get children(): z.ZodNullable<z.ZodArray<typeof PermissionNode>> {
    return z.array(PermissionNode).nullable();
  },
});
export type PermissionNode = z.infer<typeof PermissionNode>;

const roleId = reference('角色');

const reading = queries({ access: 'role:list', reads: ['role'] });

export const roles = {
  ...recordEndpoints('/sys/role', {
    label: '角色',
    noun: 'role',
    topics: ['role'],
    headOfficeOnly: true,
    fields: RoleFields,
    row: Role,
    list: listInput({
      filters: { roleName: 'text', roleCode: 'text' },
      sortable: ['roleCode', 'createTime'],
      extra: { keyword: Keyword },
    }),
  }),
  all: query('/sys/role/queryall', {
    summary: '全部角色',
    access: ['role:list', 'user:add', 'user:edit'],
    output: z.array(
      Role.extend({ isGrantable: z.boolean().describe('The caller holds all that it gives') }),
    ),
    reads: ['role'],
  }),
  permissionTree: reading('/sys/role/queryTreeList', {
    summary: '权限树',
    output: z.object({ treeList: z.array(PermissionNode), ids: z.array(z.string()) }),
  }),
  grants: reading('/sys/permission/queryRolePermission', {
    summary: '角色的权限',
    input: z.object({ roleId }),
    output: z.array(z.string()),
  }),
  saveGrants: command('/sys/permission/saveRolePermission', {
    summary: '角色授权',
    access: 'role:grant',
    headOfficeOnly: true,
    input: z.object({
      roleId,
      permissionIds: optional(references('请选择权限')),
      /** What the caller saw. Only the difference is applied, so a colleague's changes survive. */
      lastPermissionIds: optional(references('请选择权限')),
      /** The data rules to switch on, likewise. Either list, left out, stays as it is. */
      ruleIds: optional(references('请选择数据规则')),
      lastRuleIds: optional(references('请选择数据规则')),
    }),
    spellings: { lastPermissionIds: 'lastpermissionIds' },
    writes: ['role'],
    done: '授权已保存',
  }),
};
