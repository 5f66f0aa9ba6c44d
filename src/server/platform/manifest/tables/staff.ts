import type { Flag, NameKeys, Owners, Stamps } from '../../db/tables/columns';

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
    createTime: string;
    expireTime: string;
  };
  loginFailure: { id: string; username: string; address: string; createTime: string };
  /** Something throttled that a visitor did; `subject` is an address or a phone number. */
  attempt: { id: string; kind: string; subject: string; createTime: string };
  smsCode: {
    phone: string;
    purpose: string;
    userId: string | null;
    codeHash: string;
    triesLeft: number;
    expireTime: string;
  };
  /** `settings` and `secrets` are JSON objects of text. */
  service: Stamps & {
    code: string;
    name: string;
    isEnabled: Flag;
    settings: string;
    secrets: string;
  };
}

export const staffOwners: Owners<StaffTables> = {
  department: 'global',
  account: 'global',
  accountDepartment: 'global',
  session: 'global',
  loginFailure: 'global',
  attempt: 'global',
  smsCode: 'global',
  service: 'global',
};
