import { epochOf, HOUR_MS, labelOf, labels, weekdayOf, type StaffAccess } from '@shared/platform';
import type { ClassLesson } from '@shared/teaching';
import { dayInWords } from '@shared/study';
import type { FamilyRules, FamilyService } from '@shared/family';
import {
  onBehalf,
  requireChild,
  type Context,
  type FamilyContext,
  type LinkedChild,
  type Tables,
} from '@server/platform';
import { familyRulesOf } from '../rules';

/** The desk's own context, for one child of a link. Its `db` has every family. */
export interface Asking extends Context {
  child: LinkedChild;
  guardian: Tables['guardian'];
  rules: FamilyRules;
}

export async function askingFor(context: FamilyContext, studentId: string): Promise<Asking> {
  const child = requireChild(context, studentId);
  const rules = await familyRulesOf(context.db);
  return { ...onBehalf(context, child.campusId), child, guardian: context.family.guardian, rules };
}

export type Timed = Pick<ClassLesson, 'id' | 'startDate' | 'beginTime'>;

/** A wish that has been found to concern the child, and nobody else. */
export interface Plan {
  /** Whose desk answers it. */
  campusId: string;
  /** Of the child's requests about one matter, only the latest waits. */
  matter: string;
  summary: string;
  particulars?: string;
  effects?: (string | false)[];
  /** Whatever the school's mode. */
  whyDesk?: string | false;
  /** The request lapses if this moves. */
  lesson?: Timed;
  classId?: string;
  absenceId?: string;
  chargeId?: string;
}

/** How one kind of request is checked and carried out. */
export interface Errand<Wish> {
  /** That of the desk's own command. */
  access: StaffAccess;
  /** Without one it cannot be turned off. */
  service?: FamilyService;
  /** Refuses whatever is not the child's, as if it did not exist. */
  examine: (wish: Wish, asking: Asking) => Promise<Plan>;
  /** For a correction: the fields that it sets. */
  fieldsIn?: (wish: Wish) => object;
  /** As the family, or as the clerk who approves. */
  perform: (
    wish: Wish & Pick<Tables['familyRequest'], 'studentId' | 'guardianId' | 'note'>,
    context: Context,
  ) => Promise<unknown>;
}

export function whenOf({ startDate, beginTime }: Omit<Timed, 'id'>): string {
  return `${dayInWords(startDate)} ${labelOf(labels.weekday, weekdayOf(startDate))} ${beginTime}`;
}

export const describeLesson = (lesson: Omit<Timed, 'id'> & { clazzName: string }): string =>
  `${whenOf(lesson)} ${lesson.clazzName}`;

export function whyLate(
  { epochMs, rules: { familyNoticeHours: hours } }: Asking,
  { startDateTime }: Pick<ClassLesson, 'startDateTime'>,
): string | false {
  const leftMs = epochOf(startDateTime) - epochMs;
  if (leftMs <= 0) return '这节课已经开始';
  return leftMs < hours * HOUR_MS && `离上课不到 ${hours} 小时`;
}
