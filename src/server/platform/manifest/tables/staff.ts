import type { NameKeys } from '@shared/node/name-keys';
import { SHARED, type TableFacts } from '../../areas/table-facts';
import type { Flag, Stamps } from '../../db/tables';

export interface StaffTables {
  department: Stamps & {
    parentId: string | null;
    name: string;
    category: string;
    orgCode: string;
    /** A campus's number, which starts its serial numbers. */
    code: string | null;
    mobile: string | null;
    address: string | null;
  };
  account: Stamps &
    NameKeys & {
      username: string;
      realname: string;
      passwordHash: string;
      post: string | null;
      status: number;
      /** The last day on which it works. */
      lastDay: string | null;
      /** From then on it is part of the audit trail, and cannot be deleted. */
      hasSignedIn: Flag;
      phone: string | null;
      email: string | null;
      workNo: string | null;
      sex: number | null;
    };
  accountDepartment: { userId: string; departmentId: string };
  session: {
    tokenHash: string;
    userId: string;
    campusId: string | null;
    /** Set while its desk is locked. */
    lockTime: string | null;
    /** Though locked, it checks children in by their cards. */
    isKiosk: 1 | null;
    createTime: string;
    expireTime: string;
  };
}

export const staffTables: TableFacts<StaffTables> = {
  department: { ...SHARED, named: ['机构', 'name'] },
  account: { ...SHARED, named: ['员工', 'realname'] },
  accountDepartment: SHARED,
  session: { ...SHARED, life: {} },
};
