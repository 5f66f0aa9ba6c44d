// Times are `YYYY-MM-DD HH:mm:ss` and dates `YYYY-MM-DD`, in Asia/Shanghai. Money is in fen.
import type { Kysely } from 'kysely';
import type { PayMethod } from '@shared/labels';
import type { Fen } from '@shared/rules/money';

type Flag = 0 | 1;

export interface Stamps {
  id: string;
  version: number;
  createBy: string;
  createTime: string;
  updateBy: string | null;
  updateTime: string | null;
}

/** `pinyin` orders Chinese names alike on both databases; with `initials`, it also finds them. */
export interface NameKeys {
  pinyin: string;
  initials: string;
}

export interface Tables {
  migration: { version: number };
  setting: { name: string; value: string };
  counter: { name: string; value: number };
  request: {
    userId: string;
    requestId: string;
    fingerprint: string;
    answer: string;
    createTime: string;
  };
  audit: {
    id: string;
    userId: string | null;
    campusId: string | null;
    address: string;
    path: string;
    summary: string;
    input: string;
    createTime: string;
  };
  /** One for each record that a command touched, filed under that record's campus. */
  auditChange: {
    id: string;
    auditId: string;
    campusId: string | null;
    tableName: string;
    recordId: string;
    before: string;
    after: string;
  };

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
  session: {
    tokenHash: string;
    userId: string;
    campusId: string | null;
    createTime: string;
    expireTime: string;
  };
  loginFailure: { id: string; username: string; address: string; createTime: string };
  dictionary: Stamps & { code: string; name: string; description: string | null };
  dictionaryItem: Stamps & {
    dictionaryId: string;
    value: string;
    text: string;
    sortNo: number;
    status: number;
  };

  student: Stamps &
    NameKeys & {
      campusId: string;
      no: string;
      name: string;
      phone: string;
      sex: number | null;
      birthday: string | null;
      publicSchool: string | null;
      grade: string | null;
      fatherName: string | null;
      fatherPhone: string | null;
      motherName: string | null;
      motherPhone: string | null;
      address: string | null;
      remark: string | null;
      consentGuardian: string | null;
      consentTime: string | null;
      openid: string | null;
    };
  course: Stamps &
    NameKeys & {
      title: string;
      lessonPrice: Fen;
      lessonCount: number;
      chargeMode: number;
      includeOnLineType: number;
      bookName: string | null;
      bookPrice: Fen | null;
      briefIntroduction: string | null;
    };
  classroom: Stamps &
    NameKeys & { campusId: string; name: string; capacity: number; remark: string | null };
  class: Stamps &
    NameKeys & {
      campusId: string;
      courseId: string;
      classroomId: string | null;
      teacherId: string | null;
      classTeacherId: string | null;
      name: string;
      capacity: number;
      lessonPrice: Fen;
      lessonCount: number;
      startDate: string;
      endDate: string;
      weekdays: string | null;
      beginTime: string | null;
      endTime: string | null;
      unlockEveryDays: number | null;
      unlockLessons: number | null;
    };
  enrolment: Stamps & {
    campusId: string;
    classId: string;
    studentId: string;
    /** Null while the student holds a place in the class. */
    leaveTime: string | null;
  };

  charge: {
    id: string;
    campusId: string;
    enrolmentId: string;
    studentId: string;
    classId: string;
    serialNumber: string;
    chargeMode: number;
    lessonNumber: number;
    lessonPrice: Fen;
    receivableAmount: Fen;
    discountAmount: Fen;
    discountReason: string | null;
    refundPolicy: 'proRata';
    remark: string | null;
    cashierId: string;
    createTime: string;
  };
  sale: {
    id: string;
    campusId: string;
    chargeId: string;
    /** Null for goods given free when nothing was paid. */
    receiptId: string | null;
    name: string;
    unitPrice: Fen;
    quantity: number;
  };
  /** Holds the names and totals as they were, so that every copy says the same. */
  receipt: {
    id: string;
    campusId: string;
    chargeId: string;
    serialNumber: string;
    cashierId: string;
    businessDay: string;
    dueAmount: Fen;
    arrearsAmount: Fen;
    organisationName: string;
    campusName: string;
    studentName: string;
    className: string;
    courseName: string;
    cashierName: string;
    printCount: number;
    createTime: string;
  };
  payment: {
    id: string;
    campusId: string;
    receiptId: string;
    chargeId: string;
    purpose: 'tuition' | 'goods';
    payMethod: PayMethod;
    amount: Fen;
  };
}

export type Db = Kysely<Tables>;
