export const REDACTED = '***';

/** The columns, of a student or a lead, by which other text may name the family. */
const IDENTIFYING = [
  'name',
  'phone',
  'fatherName',
  'fatherPhone',
  'motherName',
  'motherPhone',
  'consentGuardian',
  'address',
];

/** Longest first, so that no word is left half replaced. One character alone would match too much. */
export function wordsNaming(records: readonly object[]): string[] {
  const words = records
    .flatMap((record) => Object.entries<unknown>({ ...record }))
    .flatMap(([column, value]) =>
      IDENTIFYING.includes(column) && typeof value === 'string' ? value : [],
    );
  return [...new Set(words)]
    .filter((word) => word.length > 1)
    .toSorted((one, other) => other.length - one.length);
}

export function redact(text: string, words: readonly string[]): string {
  return words.reduce((left, word) => left.replaceAll(word, REDACTED), text);
}
