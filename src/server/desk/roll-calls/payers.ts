// What pays for each seat of a roll, by the ledger's own rule.
import { sql } from 'kysely';
import { marksFor } from '@shared/teaching';
import { drawInTurn, isFor, whyNotUsable, type Draw, type Entitlement } from '@shared/money';
import { LessonPayment, RollEntry, usesLesson } from '@shared/desk';
import {
  everyCampus,
  findRows,
  foresee,
  Refusal,
  rowsWith,
  type Context,
  type Db,
} from '@server/platform';
import { entitlementsById, entitlementsOf, isCurrent, standingUses } from '@server/money';
import { paymentOf } from './payment';
import { absenceUsesLesson } from './policy';
import { visibleStudents, type CalledLesson, type Seat } from './roll';

export interface Paying {
  /** All that are for the class, whether or not they can be used. */
  held: Entitlement[];
  /** What would pay now, were each seat to use a lesson in turn. */
  draws: Draw[];
}

/** A guest's is for the class whose lesson is being made up. */
export async function payingFor(
  db: Db,
  lesson: CalledLesson,
  seats: readonly Seat[],
): Promise<Map<Seat, Paying>> {
  const paying = new Map<Seat, Paying>();
  for (const classId of new Set(seats.map((seat) => seat.classId))) {
    const { courseId, unitsPerLesson } =
      classId === lesson.classId
        ? lesson
        : await rowsWith(everyCampus(db), 'class', { id: classId })
            .selectAll()
            .executeTakeFirstOrThrow();
    const own = seats.filter((seat) => seat.classId === classId);
    const all = await entitlementsOf(
      db,
      own.map(({ studentId }) => studentId),
      classId,
    );
    const { campusId, day } = lesson;
    const sittings = own.map(({ studentId, units, payerId }) => ({
      studentId,
      classId,
      courseId,
      campusId,
      day,
      payerId,
      units: units ?? unitsPerLesson,
    }));
    const draws = drawInTurn(all, sittings);
    for (const [at, sitting] of sittings.entries()) {
      const held = all.filter((charge) => isFor(charge, sitting));
      paying.set(own[at] as Seat, { held, draws: draws[at] ?? [] });
    }
  }
  return paying;
}

/** A seat keeps the mode under which it was first marked. */
export function chargeModeOf(lesson: CalledLesson, seat: Seat, paying: Paying | undefined): number {
  return seat.chargeMode ?? (paying?.draws[0]?.charge ?? paying?.held.at(-1) ?? lesson).chargeMode;
}

type Shown = LessonPayment & Pick<RollEntry, 'isPaid' | 'choices' | 'usingMarks'>;

export async function payersShown(
  db: Db,
  lesson: CalledLesson,
  seats: readonly Seat[],
): Promise<(seat: Seat) => Shown> {
  const paying = await payingFor(db, lesson, seats);
  const uses = seats.some(({ saved }) => saved)
    ? await standingUses(db, sql`"classLessonId" = ${lesson.id}`)
    : [];
  const payers =
    uses.length > 0
      ? await entitlementsById(
          db,
          uses.map(({ chargeId }) => chargeId),
        )
      : [];
  const absenceCounts = lesson.rollCallId
    ? lesson.absenceUsesLesson === 1
    : await absenceUsesLesson(db);
  return (seat) => {
    const chargeMode = chargeModeOf(lesson, seat, paying.get(seat));
    const terms = { isGuest: seat.isGuest, chargeMode, absenceUsesLesson: absenceCounts };
    const { held = [], draws = [] } = paying.get(seat) ?? {};
    const paid = uses
      .filter(({ studentId }) => studentId === seat.studentId)
      .flatMap(({ chargeId, size }) =>
        payers.filter(({ id }) => id === chargeId).map((charge) => ({ charge, size })),
      );
    const isPayer = ({ id }: Entitlement): boolean => paid.some(({ charge }) => charge.id === id);
    return {
      isPaid: paid.length > 0,
      ...paymentOf(paid.length > 0 ? paid : draws, held, lesson.day),
      usingMarks: marksFor(seat.isGuest).filter((mark) => usesLesson(mark, terms)),
      choices: held
        .filter(
          (charge) =>
            isPayer(charge) ||
            (charge.kind === 'class'
              ? !whyNotUsable(charge, lesson.day)
              : isCurrent(charge, lesson.day)),
        )
        .map((charge) => ({
          ...charge,
          whyNot: isPayer(charge) ? null : whyNotUsable(charge, lesson.day),
        })),
    };
  };
}

/** After the ledger has been settled: more 课时 may be more than is left. */
export function foreseeShortfalls(
  context: Context,
  lesson: CalledLesson,
  repriced: readonly Seat[],
): Promise<void> {
  return foresee(context, async () => {
    if (repriced.length === 0) return [];
    const unpaid = await findRows(context.unruled, 'unpaidLesson', { classLessonId: lesson.id });
    const short = repriced.filter((seat) => unpaid.some((one) => one.studentId === seat.studentId));
    return {
      title: '改过之后剩余的课时不够扣，这节课会记为未缴费',
      affected: (await visibleStudents(context, short)).map(({ name }) => ({ text: name })),
    };
  });
}

/** After the ledger has been settled: what staff chose must be what paid. */
export async function requireChosenPaid(
  db: Db,
  lesson: CalledLesson,
  chosen: readonly Seat[],
): Promise<void> {
  if (chosen.length === 0) return;
  const uses = await standingUses(db, sql`"classLessonId" = ${lesson.id}`);
  for (const [{ studentId, payerId }, { held }] of await payingFor(db, lesson, chosen)) {
    if (uses.some((use) => use.studentId === studentId && use.chargeId === payerId)) continue;
    const charge = held.find(({ id }) => id === payerId);
    if (!charge) throw new Refusal('所选的课时包或时段卡不能用于这节课');
    throw new Refusal(
      `“${charge.name}”${whyNotUsable(charge, lesson.day) ?? '剩余的课时不够'}，不能用它扣这节课`,
    );
  }
}
