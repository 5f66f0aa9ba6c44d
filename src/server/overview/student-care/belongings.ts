import { factsOf, tableNames, type Belonging, type TableName } from '@server/platform';

/** Every table with a student column. A merge moves them all, and anonymising follows each entry. */
export function allBelongings(): [TableName, Belonging][] {
  return tableNames().flatMap((table) => {
    const { ofStudent } = factsOf(table);
    return ofStudent ? [[table, ofStudent]] : [];
  });
}
