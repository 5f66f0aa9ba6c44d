import { importedColumns, type Endpoint } from '@shared/platform';
import { contract } from '@shared/boot';
import { xlsxFile } from '../files/sheet-files';
import type { Campus } from './campus';
import { NO_CAMPUS } from './cases';

type Row = Record<string, string | number | null>;

export const fileOfRow = (row: Row) => xlsxFile([Object.keys(row), Object.values(row)]);

/** The cases of a list's import: one row, sent as a file, as an earlier upload, and for a chosen campus. */
export async function importing(
  { clerk, usual }: Campus,
  { import: { sheet } }: { import: Endpoint },
  row: Row,
) {
  const file = fileOfRow(row);
  const filePath = await clerk.call(contract.files.upload, { file });
  const matching = (schoolId: string) => ({
    sheet: '名单',
    headerRow: 1,
    schoolId,
    columns: Object.fromEntries(
      importedColumns(sheet!)
        .map(({ input, title }) => [input, Object.keys(row).indexOf(title)] as const)
        .filter(([, at]) => at >= 0 && (!sheet!.asksForCampus || Object.keys(row)[at] !== '校区')),
    ),
  });
  const chosen = { file, matching: matching(usual.schoolId) };
  // No call takes `uploaded`: it tells a sweep which names a refusal may repeat.
  return {
    outline: { file, matching: matching(NO_CAMPUS) },
    preview: [{ file }, chosen],
    import: [{ file }, chosen, { filePath, uploaded: file }],
  };
}
