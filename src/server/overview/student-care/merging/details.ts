// The fields in which two records of a child differ. What is not chosen goes into the remark.
import { labelOf } from '@shared/platform';
import { customInput, customJsonOf, customValuesIn } from '@shared/students';
import { mergedFields, type MergedField, type MergePreview } from '@shared/overview';
import { personKeys, wordFor, type Term } from '@server/platform';
import type { StudentRecord } from '../whole-record';

type OwnField = (typeof mergedFields)[number];
type Difference = MergePreview['differences'][number];

export type Pair = Record<'kept' | 'duplicate', StudentRecord>;

/** Those that the duplicate has, and the kept record has not or has otherwise. */
const differing = ({ kept, duplicate }: Pair): OwnField[] =>
  mergedFields.filter((field) => duplicate[field] !== null && duplicate[field] !== kept[field]);

const termOf = (field: OwnField): Term | undefined => wordFor(`student.${field}`) ?? wordFor(field);

function shown(record: StudentRecord, field: OwnField): string | null {
  const [value, codes] = [record[field], termOf(field)?.codes];
  if (value === null) return null;
  return codes ? labelOf(codes, value) : String(value);
}

function customDifferencesOf(pair: Pair): Difference[] {
  const kept = customValuesIn(pair.kept.custom);
  return Object.entries(customValuesIn(pair.duplicate.custom))
    .map(([label, duplicate]) => ({
      field: customInput(label),
      label,
      kept: kept[label] ?? null,
      duplicate,
    }))
    .filter((values) => values.kept !== values.duplicate);
}

export function differencesOf(pair: Pair): Difference[] {
  const own = differing(pair).map((field) => ({
    field,
    label: termOf(field)?.label ?? field,
    kept: shown(pair.kept, field),
    duplicate: shown(pair.duplicate, field),
  }));
  return [...own, ...customDifferencesOf(pair)];
}

export function mergedDetails(pair: Pair, wanted: readonly MergedField[]): Partial<StudentRecord> {
  const { kept, duplicate } = pair;
  const isTaken = (difference: Pick<Difference, 'field'> & { kept: unknown }): boolean =>
    difference.kept === null || wanted.includes(difference.field);
  const taken = differing(pair).filter((field) => isTaken({ field, kept: kept[field] }));
  const merged = {
    ...kept,
    ...Object.fromEntries(taken.map((field) => [field, duplicate[field]])),
  };
  const custom = customValuesIn(kept.custom);
  for (const { label, duplicate: value } of customDifferencesOf(pair).filter(isTaken))
    if (value) custom[label] = value;

  const passedOver = differencesOf(pair).flatMap((difference) => {
    const other = isTaken(difference) ? difference.kept : difference.duplicate;
    return other ? `${difference.label} ${other}` : [];
  });
  const note = passedOver.length > 0 && `合并档案时未采用：${passedOver.join('；')}`;
  const remarks = new Set([kept.remark, duplicate.remark, note].filter(Boolean));
  return {
    ...Object.fromEntries(taken.map((field) => [field, merged[field]])),
    ...personKeys(merged.name),
    custom: customJsonOf(custom),
    remark: [...remarks].join('\n') || null,
    consentTime: (taken.includes('consentGuardian') ? duplicate : kept).consentTime,
    ...(taken.includes('grade') && {
      gradeTime: duplicate.gradeTime ?? duplicate.createTime,
      formerGrade: duplicate.formerGrade,
    }),
    archiveTime: duplicate.archiveTime && kept.archiveTime,
  };
}
