import {
  flag,
  integer,
  MaybeText,
  NoInput,
  optional,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  textCode,
  z,
} from '@shared/platform';

/** The `component` of an entry that opens a web address. */
export const LINK_COMPONENT = 'layouts/IframePageView';

export const MenuType = { top: 0, child: 1, button: 2 } as const;

export const menuLabels = {
  kind: { group: '分组', page: '页面', subpage: '子页面', button: '按钮', link: '外部链接' },
  permsType: { 1: '隐藏', 2: '置灰' },
  status: { 1: '按权限显示', 0: '对所有人显示' },
  flag: { 0: '否', 1: '是' },
} as const;

/** A subpage, such as a student's details, is opened from its page and has no menu item. */
export type MenuKind = keyof typeof menuLabels.kind;

export const MenuFields = z.object({
  name: text('名称', 20),
  parentId: optional(reference('上级')),
  sortNo: optional(integer('排序', 0, 9999)),
  icon: optional(text('图标', 50)),
  description: optional(text('说明', 200)),
  hidden: flag('隐藏').optional(),
  keepAlive: flag('保留页面状态').optional(),
  route: flag('可以打开').optional(),
  alwaysShow: flag('合并为一项').optional(),
  redirect: optional(text('默认页面', 200)),
  permsType: optional(textCode('无权限时的显示方式', menuLabels.permsType)),
  status: optional(textCode('状态', menuLabels.status)),
  /** A link's address. Any other entry's path is not the caller's to choose. */
  url: optional(text('链接地址', 500)),
  internalOrExternal: flag('外部链接').optional(),
  // Read only so that an attempt to set them is refused rather than ignored.
  menuType: optional(integer('菜单类型', MenuType.top, MenuType.button)),
  component: optional(text('组件', 100)),
  perms: optional(text('权限编码', 100)),
});

export const MenuNode = Stamped.extend({
  key: z.string(),
  value: z.string(),
  parentId: MaybeText,
  name: z.string(),
  title: z.string(),
  label: z.string(),
  slotTitle: z.string(),
  kind: z.enum(Object.keys(menuLabels.kind) as MenuKind[]),
  isBuiltIn: z.boolean(),
  menuType: z.int(),
  url: MaybeText,
  component: MaybeText,
  redirect: MaybeText,
  icon: MaybeText,
  sortNo: z.int(),
  perms: MaybeText,
  permsType: z.string(),
  status: z.string(),
  description: MaybeText,
  route: z.boolean(),
  hidden: z.boolean(),
  keepAlive: z.boolean(),
  alwaysShow: z.boolean(),
  internalOrExternal: z.boolean(),
  leaf: z.boolean(),
  isLeaf: z.boolean(),
  delFlag: z.int(),
  get children(): z.ZodNullable<z.ZodArray<typeof MenuNode>> {
    return z.array(MenuNode).nullable();
  },
});
export type MenuNode = z.infer<typeof MenuNode>;

const { get, add, edit, remove, removeMany } = recordEndpoints('/sys/permission', {
  label: '菜单',
  noun: 'menu',
  topics: ['role'],
  headOfficeOnly: true,
  fields: MenuFields,
  row: MenuNode,
  list: NoInput,
});

const reading = {
  access: 'menu:list',
  headOfficeOnly: true,
  output: z.array(MenuNode),
  reads: ['role'],
} as const;

export const menus = {
  get: { ...get, headOfficeOnly: true },
  add,
  edit,
  remove,
  removeMany,
  tree: query('/sys/permission/list', { ...reading, summary: '菜单列表' }),
  topLevel: query('/sys/permission/getSystemMenuList', { ...reading, summary: '一级菜单' }),
  under: query('/sys/permission/getSystemSubmenu', {
    ...reading,
    summary: '下级菜单',
    input: z.object({ parentId: reference('上级') }),
  }),
  treeWithIds: query('/sys/permission/queryTreeList', {
    ...reading,
    summary: '菜单树',
    output: z.object({ treeList: z.array(MenuNode), ids: z.array(z.string()) }),
  }),
};
