// What this screen may write. A code, a page's path and its component come from the catalog alone.
import { createHash } from 'node:crypto';
import { GROUP_COMPONENT, type z } from '@shared/platform';
import { LINK_COMPONENT, MenuType, type MenuFields, type MenuKind } from '@shared/admin';
import {
  ENTRY_DEFAULTS,
  newId,
  Refusal,
  SORT_STEP,
  type Columns,
  type Flag,
} from '@server/platform';
import { kindOf, lineageOf, toMenuNode, type MenuRow } from './entries';

type Fields = z.output<typeof MenuFields>;
type Changes = Partial<Columns<'permission'>>;

const MAX_SORT_NO = 9999;

const toFlag = (value: boolean | undefined): Flag | undefined =>
  value === undefined ? undefined : value ? 1 : 0;

function placeAfterAll(parentId: string | null, all: readonly MenuRow[], ownId?: string): number {
  const others = all.filter((entry) => entry.parentId === parentId && entry.id !== ownId);
  return Math.min(Math.max(0, ...others.map(({ sortNo }) => sortNo)) + SORT_STEP, MAX_SORT_NO);
}

/** Each kind takes the settings that mean something for it. Undefined leaves a column as it is. */
function settingsOf(kind: MenuKind, fields: Partial<Fields>, all: readonly MenuRow[]): Changes {
  const { name: title, description, icon, redirect } = fields;
  const common = { title, description, sortNo: fields.sortNo ?? undefined };
  const item = { ...common, icon, hidden: toFlag(fields.hidden) };
  const opening = { isRouted: toFlag(fields.route), keepAlive: toFlag(fields.keepAlive) };
  if (redirect && kind !== 'group') throw Refusal.at('redirect', '只有分组可以设置默认页面');
  if (redirect && !all.some((entry) => entry.path === redirect && kindOf(entry, all) === 'page')) {
    throw Refusal.at('redirect', '默认页面须是菜单里的一个页面');
  }
  return {
    group: { ...item, redirect, alwaysShow: toFlag(fields.alwaysShow) },
    page: { ...item, ...opening },
    subpage: { ...common, ...opening },
    link: item,
    button: {
      ...common,
      whenDenied: fields.permsType ?? undefined,
      status: fields.status ?? undefined,
    },
  }[kind];
}

function linkTo(url: string | null | undefined): Changes {
  if (!url) throw Refusal.at('url', '请输入链接地址!');
  // Other clients of this protocol evaluate whatever stands between double braces.
  if (!/^https?:\/\/\S+$/.test(url) || !URL.canParse(url) || url.includes('{{')) {
    throw Refusal.at('url', '链接地址须以 http:// 或 https:// 开头，不能含空格或 {{');
  }
  const path = createHash('md5').update(url).digest('hex');
  return { link: url, path, component: LINK_COMPONENT };
}

function requireGroup(parentId: string | null, all: readonly MenuRow[], ownId?: string): void {
  if (!parentId) return;
  const above = lineageOf(parentId, all);
  if (above.some(({ id }) => id === ownId))
    throw Refusal.at('parentId', '不能移到它自己或它的下级里');
  if (!above[0] || kindOf(above[0], all) !== 'group')
    throw Refusal.at('parentId', '上级须是一个分组');
}

export function newEntry(fields: Fields, all: readonly MenuRow[]): Columns<'permission'> {
  const { parentId = null, component, url } = fields;
  const isOwnComponent = !component || [GROUP_COMPONENT, LINK_COMPONENT].includes(component);
  if (fields.perms || fields.menuType === MenuType.button || !isOwnComponent) {
    throw new Refusal('只能新增分组和外部链接；页面、按钮和权限编码由程序提供');
  }
  requireGroup(parentId, all);

  const isLink = fields.internalOrExternal || (url && component !== GROUP_COMPONENT);
  const settings = Object.entries<unknown>(settingsOf(isLink ? 'link' : 'group', fields, all));
  return {
    ...ENTRY_DEFAULTS,
    kind: 'menu',
    parentId,
    title: fields.name,
    sortNo: placeAfterAll(parentId, all),
    ...Object.fromEntries(settings.filter(([, value]) => value !== undefined)),
    // A path of the caller's choosing could stand in front of a real page.
    ...(isLink ? linkTo(url) : { path: `/group/${newId()}` }),
  };
}

export function changesTo(
  entry: MenuRow,
  fields: Partial<Fields>,
  all: readonly MenuRow[],
): Changes {
  const shown = toMenuNode(entry, all);
  const { kind } = shown;
  const differs = (field: 'perms' | 'component' | 'url' | 'parentId'): boolean =>
    fields[field] !== undefined && fields[field] !== shown[field];

  if (differs('perms') || differs('component') || (differs('url') && kind !== 'link')) {
    throw new Refusal('权限编码、路径和组件不能修改');
  }
  if (differs('parentId')) {
    // Granting a page offers what is on it, so nothing may be slipped under another page.
    if (kind === 'button' || kind === 'subpage')
      throw Refusal.at('parentId', '按钮和子页面不能移动');
    requireGroup(fields.parentId ?? null, all, entry.id);
  }
  const { parentId = entry.parentId } = fields;
  return {
    ...settingsOf(kind, fields, all),
    ...(fields.sortNo === null && { sortNo: placeAfterAll(parentId, all, entry.id) }),
    ...(differs('url') && linkTo(fields.url)),
    parentId,
  };
}
