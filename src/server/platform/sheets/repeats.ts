// Rows of one file that mean the same record.
import { judge, rowName, type CheckedRow } from './checked-row';
import type { Importer } from './importer';

type Compare = (row: CheckedRow) => void;

function occurrenceCounter({
  identityOf,
  schema,
}: Pick<Importer, 'identityOf' | 'schema'>): Compare {
  const latest = new Map<string, CheckedRow>();
  return (row) => {
    const identity = String(identityOf(row.values));
    const twin = latest.get(identity);
    latest.set(identity, row);
    row.values['occurrence'] = Number(twin?.values['occurrence'] ?? 0) + 1;
    row.input = schema.safeParse(row.values).data;
    if (!twin || row.source.isTaken) return;
    judge(
      row,
      'refused',
      null,
      `与${rowName(twin)}可能是同一笔。确实是两笔，请在预览里点“照样导入”`,
    );
    row.canBeTaken = true;
  };
}

/** Gives a function that judges each sound row against those before it. */
export function repeatFinder(
  importer: Pick<Importer, 'identityOf' | 'schema' | 'uniqueInputs' | 'mayRepeat'>,
): Compare {
  if (importer.mayRepeat) return occurrenceCounter(importer);
  const earlier = new Map<string, CheckedRow>();
  return (row) => {
    const identity = importer.identityOf(row.values);
    const identities = typeof identity === 'string' ? [identity] : identity;
    const first = identities.map((one) => earlier.get(one)).find(Boolean);
    if (first) {
      const addsNothing = Object.entries(row.values).every(
        ([input, value]) => first.values[input] === value || input === 'sharedRow',
      );
      if (addsNothing) return judge(row, 'duplicate', null, `与${rowName(first)}重复`);
      return judge(row, 'refused', null, `与${rowName(first)}是同一条记录，但内容不同`);
    }
    const keys = (importer.uniqueInputs ?? [])
      .filter((input) => row.values[input] !== undefined)
      .map((input) => ({ input, key: `${input}\n${row.values[input]}`.toLowerCase() }));
    for (const { input, key } of keys) {
      const holder = earlier.get(key);
      if (holder) return judge(row, 'refused', input, `与${rowName(holder)}的相同`);
    }
    for (const one of identities) earlier.set(one, row);
    for (const { key } of keys) earlier.set(key, row);
  };
}
