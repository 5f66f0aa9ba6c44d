// What areas write their menus with. The permissions and the names of screens derive from the menus.
import { builtInRoles } from './roles';

export type RoleCode = keyof typeof builtInRoles;

/** A menu group, a page (it has a path and a component) or a button (it has only a code). */
export interface CatalogEntry {
  /** Stored in role grants: never rename one. */
  id: string;
  title: string;
  code?: string;
  path?: string;
  /** Stored too. */
  component?: string;
  icon?: string;
  hidden?: boolean;
  /** Granted when the entry first appears. `admin` gets everything; a group, what its pages need. */
  roles: readonly RoleCode[];
  children?: readonly CatalogEntry[];
}

/** Each goes `under` an entry of any area, or at the top, and its siblings are ordered by `place`. */
export type Menu = readonly (CatalogEntry & { under?: string; place: number })[];

export type Subpage<Screen> = Omit<CatalogEntry, 'children' | 'code'> & { component: Screen };
type Button<Code> = Pick<CatalogEntry, 'id' | 'title' | 'roles'> & { code: Code };

export const everyone: RoleCode[] = ['manager', 'desk', 'academic', 'teacher', 'finance'];
export const office: RoleCode[] = ['manager', 'desk', 'academic', 'finance'];
export const enrollers: RoleCode[] = ['manager', 'desk', 'academic'];
export const instructors: RoleCode[] = ['manager', 'desk', 'academic', 'teacher'];
export const cashiers: RoleCode[] = ['manager', 'desk', 'finance'];
export const planners: RoleCode[] = ['manager', 'academic'];
export const markers: RoleCode[] = ['manager', 'academic', 'teacher'];

export function button<const Code extends string>(
  code: Code,
  title: string,
  roles: readonly RoleCode[],
): Button<Code> {
  return { id: code, code, title, roles };
}

export function recordButtons<const Noun extends string>(
  noun: Noun,
  label: string,
  roles: readonly RoleCode[],
): Button<`${Noun}:${'add' | 'edit' | 'delete'}`>[] {
  return [
    button(`${noun}:add`, `新增${label}`, roles),
    button(`${noun}:edit`, `编辑${label}`, roles),
    button(`${noun}:delete`, `删除${label}`, roles),
  ];
}

export function sheetButtons<const Noun extends string>(
  noun: Noun,
  importers: readonly RoleCode[],
  exporters: readonly RoleCode[],
): Button<`${Noun}:${'import' | 'export'}`>[] {
  return [button(`${noun}:import`, '导入', importers), button(`${noun}:export`, '导出', exporters)];
}

/** A page that is reached from another, not from the menu. */
export function subpage<const Screen extends string>(
  title: string,
  path: string,
  component: Screen,
  roles: readonly RoleCode[],
): Subpage<Screen> {
  return { id: `page${path.replaceAll('/', ':')}`, title, path, component, hidden: true, roles };
}
