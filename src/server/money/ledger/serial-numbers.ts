import type { RawBuilder } from 'kysely';
import { currentSeries, departmentOf, like, nextNumber, type Context } from '@server/platform';

/** SF takes cash and TF refunds it. JZ books a charge without any, so receipts have no gaps. */
type Prefix = 'SF' | 'TF' | 'JZ';
const PREFIX = /^(sf|tf|jz)/i;

export const stemOf = (prefix: Prefix, campusCode: string | null, day: string): string =>
  `${prefix}${campusCode}-${day.slice(2).replaceAll('-', '')}`;

export const serialOf = (stem: string, place: number, series = ''): string =>
  `${stem}-${series}${String(place).padStart(4, '0')}`;

/** `SF001-261225-0007`: the seventh of campus 001 on 25 December 2026. */
export async function nextSerialNumber(
  { db, today }: Context,
  prefix: Prefix,
  campusId: string,
): Promise<string> {
  const campus = await departmentOf(db, campusId);
  const stem = stemOf(prefix, campus.code, today);
  return serialOf(stem, await nextNumber(db, stem), await currentSeries(db));
}

/** A number is typed from its start, or by its last digits. */
export function serialMatches(column: string, keyword: string): RawBuilder<boolean> {
  return like(column, PREFIX.test(keyword) ? 'startsWith' : 'endsWith', keyword);
}

/** Spares a long table the search of its numbers for what is plainly a name. */
export const mayBeSerial = (keyword: string): boolean =>
  PREFIX.test(keyword) || /\d$/.test(keyword);
