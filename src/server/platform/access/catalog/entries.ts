import type { builtInRoles, Permission, RecordNoun, SheetNoun } from '@shared/platform';

export type RoleCode = keyof typeof builtInRoles;

/** A menu group, a page (it has a path and a component) or a button (it has only a code). */
export interface CatalogEntry {
  /** Stored in role grants: never rename one. */
  id: string;
  title: string;
  code?: Permission;
  path?: string;
  component?: string;
  icon?: string;
  hidden?: boolean;
  /** Granted when the entry first appears. `admin` gets everything; a group, what its pages need. */
  roles: readonly RoleCode[];
  children?: readonly CatalogEntry[];
}

export const everyone: RoleCode[] = ['manager', 'desk', 'academic', 'teacher', 'finance'];
export const office: RoleCode[] = ['manager', 'desk', 'academic', 'finance'];
export const enrollers: RoleCode[] = ['manager', 'desk', 'academic'];
export const instructors: RoleCode[] = ['manager', 'desk', 'academic', 'teacher'];
export const cashiers: RoleCode[] = ['manager', 'desk', 'finance'];
export const planners: RoleCode[] = ['manager', 'academic'];

export function button(code: Permission, title: string, roles: readonly RoleCode[]): CatalogEntry {
  return { id: code, code, title, roles };
}

export function recordButtons(
  noun: RecordNoun,
  label: string,
  roles: readonly RoleCode[],
): CatalogEntry[] {
  return [
    button(`${noun}:add`, `新增${label}`, roles),
    button(`${noun}:edit`, `编辑${label}`, roles),
    button(`${noun}:delete`, `删除${label}`, roles),
  ];
}

export function sheetButtons(
  noun: SheetNoun,
  importers: readonly RoleCode[],
  exporters: readonly RoleCode[],
): CatalogEntry[] {
  return [button(`${noun}:import`, '导入', importers), button(`${noun}:export`, '导出', exporters)];
}

/** A page that is reached from another, not from the menu. */
export function subpage(
  title: string,
  path: string,
  component: string,
  roles: readonly RoleCode[],
): CatalogEntry {
  return { id: `page${path.replaceAll('/', ':')}`, title, path, component, hidden: true, roles };
}
