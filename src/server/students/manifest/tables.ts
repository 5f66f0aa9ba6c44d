import type { CustomKind, CustomOwner, Relation } from '@shared/students';
import {
  byRules,
  ofItsStudent,
  SHARED,
  type NameKeys,
  type Stamps,
  type TableFacts,
} from '@server/platform';
import { insertInFamilies } from '../families/placing';

interface StudentTables {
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
      /** When the grade was last changed or stepped up. Null if it is as old as the record. */
      gradeTime: string | null;
      /** Set by a step up, until the grade is next changed. */
      formerGrade: string | null;
      fatherName: string | null;
      fatherPhone: string | null;
      motherName: string | null;
      motherPhone: string | null;
      address: string | null;
      remark: string | null;
      consentGuardian: string | null;
      consentTime: string | null;
      /** JSON: text by the title of each custom field that has been filled. */
      custom: string | null;
      /** Siblings share it. Null only until `placeTheUnplaced` has run. */
      familyId: string | null;
      archiveTime: string | null;
      /** Once set, the record stays archived. */
      anonymiseTime: string | null;
    };
  /** Of the whole family of the child with whom they were entered. */
  guardian: Stamps & {
    studentId: string;
    relation: Relation;
    name: string | null;
    phone: string | null;
  };
  customField: Stamps & {
    owner: CustomOwner;
    title: string;
    kind: CustomKind;
    /** JSON: the id and text of each. */
    choices: string;
    place: number;
  };
  /** Two whose families a clerk has said are not one. */
  notSibling: { id: string; studentId: string; otherId: string };
  /** The id that a duplicate had, under which the log still knows the child. */
  mergedStudent: { id: string; studentId: string };
  /** A phone that a merge passed over, which still identifies the family. */
  otherPhone: { id: string; studentId: string; phone: string };
  /** A record that anonymising covered, so that a restore can erase it again. */
  erasure: { recordId: string; tableName: 'student' | 'lead'; createTime: string };
}

declare module '@server/platform' {
  interface Tables extends StudentTables {}
}

export const studentTables: TableFacts<StudentTables> = {
  student: {
    owner: 'enrolment',
    underRules: byRules('menu:students'),
    named: ['学员', 'name'],
    insert: insertInFamilies,
  },
  guardian: {
    owner: 'global',
    underRules: ofItsStudent,

    ofStudent: { isErased: true },
  },
  customField: { ...SHARED, named: ['自定义字段', 'title'] },
  notSibling: { ...SHARED, ofStudent: { isErased: true } },
  mergedStudent: { ...SHARED, ofStudent: {} },
  otherPhone: { ...SHARED, ofStudent: { isErased: true } },
  erasure: SHARED,
};
