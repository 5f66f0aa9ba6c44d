// The fields in which two records of a child differ. What is not chosen goes into the remark.
import { labelOf } from '@shared/platform';
import { mergedFields, type MergedField, type MergePreview } from '@shared/overview';
import { personKeys, wordFor, type Term } from '@server/platform';
import type { StudentRecord } from '../whole-record';

export type Pair = Record<'kept' | 'duplicate', StudentRecord>;

/** Those that the duplicate has, and the kept record has not or has otherwise. */
const differing = ({ kept, duplicate }: Pair): MergedField[] =>
  mergedFields.filter((field) => duplicate[field] !== null && duplicate[field] !== kept[field]);

const termOf = (field: MergedField): Term | undefined =>
  wordFor(`student.${field}`) ?? wordFor(field === 'openid' ? 'wechat' : field);

function shown(record: StudentRecord, field: MergedField): string | null {
  const [value, codes] = [record[field], termOf(field)?.codes];
  if (value === null) return null;
  if (field === 'openid') return `学号 ${record.no} 绑定的`;
  return codes ? labelOf(codes, value) : String(value);
}

export function differencesOf(pair: Pair): MergePreview['differences'] {
  return differing(pair).map((field) => ({
    field,
    label: termOf(field)?.label ?? field,
    kept: shown(pair.kept, field),
    duplicate: shown(pair.duplicate, field),
  }));
}

export function mergedDetails(pair: Pair, wanted: readonly MergedField[]): Partial<StudentRecord> {
  const { kept, duplicate } = pair;
  const isTaken = (field: MergedField): boolean => kept[field] === null || wanted.includes(field);
  const taken = differing(pair).filter(isTaken);
  const merged = {
    ...kept,
    ...Object.fromEntries(taken.map((field) => [field, duplicate[field]])),
  };

  const passedOver = differencesOf(pair).flatMap(({ field, label, ...values }) => {
    const other = isTaken(field) ? values.kept : values.duplicate;
    return other && field !== 'openid' ? `${label} ${other}` : [];
  });
  const note = passedOver.length > 0 && `合并档案时未采用：${passedOver.join('；')}`;
  const remarks = new Set([kept.remark, duplicate.remark, note].filter(Boolean));
  return {
    ...Object.fromEntries(taken.map((field) => [field, merged[field]])),
    ...personKeys(merged.name),
    remark: [...remarks].join('\n') || null,
    consentTime: (taken.includes('consentGuardian') ? duplicate : kept).consentTime,
    archiveTime: duplicate.archiveTime && kept.archiveTime,
  };
}
