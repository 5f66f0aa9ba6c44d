import type { Flag, Owners, Stamps } from './columns';

export interface AccessTables {
  role: Stamps & { code: string; name: string; description: string | null };
  accountRole: { userId: string; roleId: string };
  permission: {
    id: string;
    parentId: string | null;
    kind: 'menu' | 'button';
    title: string;
    code: string | null;
    path: string | null;
    component: string | null;
    icon: string | null;
    hidden: Flag;
    sortNo: number;
  };
  rolePermission: { roleId: string; permissionId: string };
}

export const accessOwners: Owners<AccessTables> = {
  role: 'global',
  accountRole: 'global',
  permission: 'global',
  rolePermission: 'global',
};
