// Siblings in two classes may each show the family's one credit. Within a sheet, the importer notices that itself.
import { judge, type CheckedRow, type Outcome } from '@server/platform';
import { namingOf } from '../booking/importers';
import type { Draft } from '../reading/draft';

const CREDITS = ['storedAmount', 'depositAmount'];

/** Gives the rows that it has refused. */
export function askAboutFamilyCredit(outcomes: ReadonlyMap<Draft, Outcome>): CheckedRow[] {
  const firsts = new Map<string, { draft: Draft; name: string }>();
  const refused = [];
  for (const [draft, { rows }] of outcomes) {
    const answer = draft.source?.sheet.settings.repeatedCredit;
    for (const row of rows) {
      const { name, phone } = namingOf(row.values);
      const inputs = CREDITS.filter((input) => row.values[input]);
      if (!phone || !inputs[0] || row.verdict !== 'new') continue;
      const key = [phone, ...CREDITS.map((input) => row.values[input] || 0)].join();
      const first = firsts.get(key) ?? { draft, name };
      firsts.set(key, first);
      if (first.draft === draft || first.name === name || answer === 'each') continue;
      const same = `和“${first.draft.name}”里${first.name}的一样，电话也相同`;
      if (answer === 'once') {
        for (const input of inputs) {
          draft.lineOf(row.source).set(input, 0);
          row.values[input] = 0;
        }
        row.remarks.push({ input: inputs[0], message: `${same}，只记一次` });
      } else {
        judge(row, 'refused', inputs[0], `${same}。请在上面选是不是同一笔`);
        refused.push(row);
      }
    }
  }
  return refused;
}
