import { halfWidth } from '@shared/platform';

/** Stands in place of a score. */
export const ABSENT = '缺考';

/** `q` is for the keyboard grid, where switching to Chinese would break the typist's stride. */
export function saysAbsent(typed: string): boolean {
  return /^(缺[考席]?|未参?考|未参加|请假|qk?|absent)$/i.test(halfWidth(typed).trim());
}

/** In hundredths of a point, like its limits. */
export interface Grade {
  score: number | typeof ABSENT;
  extraScore?: number | null;
}

export interface GradeLimits {
  fullMark: number;
  maxExtraScore: number;
}

export function faultOfGrade(
  { score, extraScore }: Grade,
  { fullMark, maxExtraScore }: GradeLimits,
): { field: keyof Grade; message: string } | undefined {
  if (score !== ABSENT && score > fullMark)
    return { field: 'score', message: `成绩不能超过满分 ${fullMark / 100}` };
  if (!extraScore) return undefined;
  if (score === ABSENT) return { field: 'extraScore', message: '缺考不能有附加分' };
  if (extraScore <= maxExtraScore) return undefined;
  const limit = maxExtraScore / 100;
  return { field: 'extraScore', message: limit ? `附加分不能超过 ${limit}` : '这场考试没有附加分' };
}

/** A block copied from a spreadsheet. An empty line keeps its place, or every later row would shift. */
export function pastedRows(text: string): string[][] {
  return text
    .replace(/\r?\n$/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
}
