// Which entitlement pays for a lesson. The ledger, bookings and the screens all ask here.
import { addDays, sum, weekdayOf, type Fen, type Period } from '@shared/platform';
import { fillInTurn } from '../charges/quote';
import {
  chargeStatuses,
  usedAmountOf,
  type ChargeKind,
  type ChargeOrigin,
  type ChargeStatus,
  type ChargeTerms,
} from '../ledger/terms';
import { isPausedOn } from './validity';

export interface Entitlement extends ChargeTerms {
  id: string;
  kind: ChargeKind;
  name: string;
  status: ChargeStatus;
  origin: ChargeOrigin;
  chargeMode: number;
  /** Where it was sold, and to whom. */
  campusId: string;
  studentId: string;
  /** Who may use it: with siblings, if it is shared. */
  holderIds: readonly string[];
  isShared: boolean;
  classId: string | null;
  courseIds: readonly string[];
  /** Null for every campus. */
  campusIds: readonly string[] | null;
  startDate: string | null;
  endDate: string | null;
  startsOnUse: boolean;
  pauses: readonly Period[];
  weeklyCap: number | null;
  /** The days of the lessons that count towards the cap. */
  usedDays: string[];
  usedSize: number;
}

/** One student at one lesson. */
export interface Sitting {
  studentId: string;
  classId: string;
  courseId: string;
  campusId: string;
  day: string;
  /** Hundredths of a 课时. */
  units: number;
  /** Chosen by staff, and so tried first. */
  payerId?: string | null;
}

export interface Draw {
  charge: Entitlement;
  size: number;
}

export const sizeLeftOf = (charge: Entitlement): number =>
  charge.size - charge.cancelledSize - charge.usedSize;

export function isFor(charge: Entitlement, sitting: Omit<Sitting, 'day' | 'units'>): boolean {
  if (!charge.holderIds.includes(sitting.studentId)) return false;
  if (charge.kind === 'class') return charge.classId === sitting.classId;
  return (
    charge.courseIds.includes(sitting.courseId) &&
    (charge.campusIds?.includes(sitting.campusId) ?? true)
  );
}

const mondayOf = (day: string): string => addDays(day, 1 - weekdayOf(day));

/** For one that is for the lesson. A pack also pays for lessons taken before it was bought. */
export function whyNotUsable(charge: Entitlement, day: string): string | null {
  const { kind, startDate, endDate, weeklyCap } = charge;
  if (charge.status !== 'open') return chargeStatuses[charge.status];
  if (kind !== 'timeCard' && sizeLeftOf(charge) === 0) return '已用完';
  if (endDate && endDate < day) return `已于 ${endDate} 到期`;
  if (isPausedOn(charge.pauses, day)) return '暂停中';
  // A card that is brought in earns from the next day, the old system having earned the day of the move.
  const counted = charge.origin === 'opening' ? addDays(day, 1) : day;
  if (kind === 'timeCard' && startDate && counted < startDate) return `${startDate} 才生效`;
  const thatWeek = charge.usedDays.filter((used) => mondayOf(used) === mondayOf(day));
  return weeklyCap && thatWeek.length >= weeklyCap ? `每周限 ${weeklyCap} 次，已用完` : null;
}

const TURNS: Record<ChargeKind, number> = { class: 0, timeCard: 1, pack: 2 };
const NEVER = '9999';

/** The class's own lessons, then a time card, then the pack that expires first, then the oldest. */
function usableAt(entitlements: readonly Entitlement[], sitting: Sitting): Entitlement[] {
  const turnOf = ({ id, kind }: Entitlement): number => (id === sitting.payerId ? -1 : TURNS[kind]);
  return entitlements
    .filter((charge) => isFor(charge, sitting) && !whyNotUsable(charge, sitting.day))
    .toSorted(
      (one, other) =>
        turnOf(one) - turnOf(other) ||
        (one.endDate ?? NEVER).localeCompare(other.endDate ?? NEVER) ||
        one.id.localeCompare(other.id),
    );
}

/** Empty if nothing can pay. The end of one pack is made up from the next, so none is stranded. */
function drawsFor(entitlements: readonly Entitlement[], sitting: Sitting): Draw[] {
  const usable = usableAt(entitlements, sitting);
  const packs = usable.filter(({ kind }) => kind === 'pack');
  const sizes = fillInTurn(sitting.units, packs.map(sizeLeftOf));
  const payer = usable.find(({ kind }) => kind !== 'pack' || sum(sizes) === sitting.units);
  if (!payer) return [];
  // A card earns by the day, so attending takes nothing from it.
  if (payer.kind !== 'pack') return [{ charge: payer, size: payer.kind === 'class' ? 1 : 0 }];
  return packs.map((charge, at) => ({ charge, size: sizes[at] ?? 0 })).filter(({ size }) => size);
}

/** Moves the entitlement on by `size`, or back, and gives how far that moved its used amount. */
export function moveOn(charge: Entitlement, size: number): Fen {
  const before = usedAmountOf(charge, charge.usedSize);
  charge.usedSize += size;
  return usedAmountOf(charge, charge.usedSize) - before;
}

/** What pays for each of several lessons, taken in turn. The entitlements are left as they were. */
export function drawInTurn(
  entitlements: readonly Entitlement[],
  sittings: readonly Sitting[],
): (Draw & { amount: Fen })[][] {
  const copies = entitlements.map((charge) => ({ ...charge, usedDays: [...charge.usedDays] }));
  return sittings.map((sitting) =>
    drawsFor(copies, sitting).map(({ charge, size }) => {
      charge.usedDays.push(sitting.day);
      return { charge, size, amount: moveOn(charge, size) };
    }),
  );
}
