// For a caller who sees masks, no search depends on the hidden digits, so none can be guessed at.
import { sql, type RawBuilder } from 'kysely';
import {
  isMaskedPhone,
  maskPhones,
  readPhone,
  TAIL_DIGITS,
  type Condition,
} from '@shared/platform';
import { anyOf, EVERY_ROW, like, NO_ROW } from '../../db/queries/search';
import { unscoped } from '../../db/unscoped';
import { Refusal } from '../../http/refusal';
import type { Caller } from '../caller';
import { seesPhones } from './mask-answer';

/** The columns of a student or a lead. */
export const FAMILY_PHONES = ['phone', 'fatherPhone', 'motherPhone'] as const;

export type Family = Partial<Record<(typeof FAMILY_PHONES)[number], string | number | null>> & {
  /** A student's, from `withOtherPhones`. */
  otherPhones?: readonly string[];
};

/** Any of them identifies the family. */
export function phonesOf({ phone, fatherPhone, motherPhone, otherPhones }: Family): string[] {
  const own = [phone, fatherPhone, motherPhone].filter(Boolean).map(String);
  return otherPhones ? own.concat(otherPhones) : own;
}

/** Two records with one of these in common are of the same child, as far as the caller may know. */
export const identitiesOf = (
  child: Family & { name?: string | number },
  caller?: Caller,
): string[] =>
  phonesOf(child).map((phone) => `${caller ? asSeenBy(caller, phone) : phone} ${child.name}`);

const MOBILE_PREFIX = /^1[3-9]\d{3,}$/;

/** A whole number, as the caller would see it. */
export function asSeenBy(caller: Caller | undefined, phone: string): string {
  return seesPhones(caller) ? phone : maskPhones(phone);
}

/** `typed` is a whole number, its last digits, or a mask. */
export function phoneMatches(
  column: string,
  typed: string,
  caller: Caller | undefined,
): RawBuilder<boolean> {
  const seen = asSeenBy(caller, typed);
  if (isMaskedPhone(seen)) return sql`${sql.ref(column)} like ${seen.replaceAll('*', '_')}`;
  if (readPhone(seen)) return sql`${sql.ref(column)} = ${seen}`;
  if (!seesPhones(caller) && seen.length > TAIL_DIGITS) return NO_ROW;
  // A clerk who types a whole mobile number should see it found before the last digit.
  return like(column, MOBILE_PREFIX.test(seen) ? 'contains' : 'endsWith', seen);
}

/** Whether any of the family's phones is one of `typed`, as far as the caller may know. */
export function hasPhone(
  table: 'lead' | 'student',
  typed: readonly string[],
  caller: Caller | undefined,
): RawBuilder<boolean> {
  const isTyped = (column: string): RawBuilder<boolean> =>
    anyOf(typed.map((one) => phoneMatches(column, one, caller)));
  const inColumns = FAMILY_PHONES.map((column) => isTyped(`${table}.${column}`));
  const inOthers = unscoped<boolean>`student.id in (select "studentId" from "otherPhone" where ${isTyped('otherPhone.phone')})`;
  const inGuardians = sql<boolean>`student.id in (${wardsByTail(typed, isTyped('guardian.phone'))})`;
  return anyOf(table === 'student' ? [...inColumns, inOthers, inGuardians] : inColumns);
}

/** The children of every guardian whose phone ends as one of `typed` does. The tail is an index. */
export function wardsByTail(typed: readonly string[], condition = EVERY_ROW): RawBuilder<string> {
  const tails = sql.join(['', ...typed.map((one) => one.slice(-TAIL_DIGITS))]);
  return unscoped`select ward.id from guardian
    join student entered on entered.id = guardian."studentId"
    join student ward on ward."familyId" = entered."familyId"
    where substr(guardian.phone, length(guardian.phone) - ${sql.lit(TAIL_DIGITS - 1)}) in (${tails})
      and ${condition}`;
}

/** A list's own `phone` filter may ask only about the digits that show. */
export function requireVisibleDigits(
  conditions: readonly Condition[],
  caller: Caller | undefined,
): void {
  const isProbing = (condition: Condition): boolean =>
    condition.field === 'phone' &&
    !(condition.test === 'endsWith' && condition.value.length <= TAIL_DIGITS);
  if (!seesPhones(caller) && conditions.some(isProbing)) {
    throw Refusal.at('phone', '您没有查看完整电话的权限，只能按电话的后四位筛选');
  }
}
