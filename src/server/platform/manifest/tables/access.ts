import type { RuleCondition, RuledPage } from '@shared/platform';
import { SHARED, type TableFacts } from '../../areas/table-facts';
import type { Flag, Stamps } from '../../db/tables';

export interface AccessTables {
  role: Stamps & { code: string; name: string; description: string | null };
  accountRole: { userId: string; roleId: string };
  permission: Stamps & {
    parentId: string | null;
    kind: 'menu' | 'button';
    title: string;
    description: string | null;
    code: string | null;
    path: string | null;
    component: string | null;
    /** The web address that it opens in place of a page. */
    link: string | null;
    redirect: string | null;
    icon: string | null;
    hidden: Flag;
    isRouted: Flag;
    keepAlive: Flag;
    alwaysShow: Flag;
    /** These two tell the page how to draw a button. The server's checks ignore them. */
    whenDenied: string;
    status: string;
    sortNo: number;
  };
  rolePermission: { roleId: string; permissionId: string };
  dataRule: Stamps & {
    permissionId: RuledPage;
    name: string;
    field: string;
    comparison: RuleCondition;
    operand: string;
    status: string;
  };
  roleDataRule: { roleId: string; ruleId: string };
}

export const accessTables: TableFacts<AccessTables> = {
  role: { ...SHARED, named: ['角色', 'name'] },
  accountRole: SHARED,
  permission: { ...SHARED, named: ['菜单', 'title'] },
  rolePermission: SHARED,
  dataRule: { ...SHARED, named: ['数据规则', 'name'] },
  roleDataRule: SHARED,
};
