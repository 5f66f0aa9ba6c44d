import { SHARED, type Stamps, type TableFacts } from '@server/platform';

export interface LinkTables {
  familyLink: Stamps & {
    guardianId: string;
    /** The one child whom it covers. Null for all the guardian's children. */
    studentId: string | null;
    tokenHash: string;
    /** With the data folder's keys, so that it can be shown again and a copy of the database opens nothing. */
    sealedSecret: string;
  };
  /** Whoever pays next may be the one who was shut out, so this child's receipts carry no code. */
  linkRevocation: { id: string; studentId: string; createTime: string };
}

/** Staff reach a link only through one of its children. */
export const linkTables: TableFacts<LinkTables> = {
  familyLink: { ...SHARED, ofStudent: { isErased: true } },
  linkRevocation: { ...SHARED, ofStudent: { isErased: true } },
};
