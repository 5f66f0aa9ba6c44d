// A roll that was called from a copy meets whatever other desks have marked since.
import { isMissed, markLabels, type Mark } from '@shared/teaching';
import type { Deed } from '@shared/desk';
import { findRows, foresee, Refusal, type Context } from '@server/platform';
import { arrivalAmong, knownMarkOf } from '../roll-calls/arrivals/presence';
import { requireCalledLesson, seatsOf, visibleStudents, type Seat } from '../roll-calls/roll';
import { saveRoll } from '../roll-calls/save';

type Called = Deed<'roll'>['marks'][number];

interface Merged {
  seat: Seat;
  mark: Mark;
  /** Somebody else has said otherwise, or the caller never saw the child on the roll. */
  isDisputed: boolean;
}

function merge(seat: Seat, called: Called | undefined, cameLater: boolean): Merged {
  const known = knownMarkOf(seat);
  if (!called) return { seat, mark: seat.mark, isDisputed: known === null };
  const { mark, seen } = called;
  if (known && isMissed(mark) && cameLater) return { seat, mark: known, isDisputed: false };
  if (known === seen || known === mark || known === null) return { seat, mark, isDisputed: false };
  if (mark === seen) return { seat, mark: known, isDisputed: false };
  return { seat, mark, isDisputed: isMissed(mark) !== isMissed(known) || mark === 'absent' };
}

/** `overrules`: a person has chosen it over what others marked. */
export async function applyRoll(
  { lessonId: id, marks }: Deed<'roll'>,
  context: Context,
  overrules: boolean,
): Promise<void> {
  const { db, now } = context;
  const lesson = await requireCalledLesson(db, id);
  const arrivals = await findRows(db, 'arrival', { classLessonId: id });
  const merged = (await seatsOf(db, lesson)).map((seat) =>
    merge(
      seat,
      marks.find(({ studentId }) => studentId === seat.studentId),
      (arrivalAmong(arrivals, seat.studentId)?.arriveTime ?? '') >= now,
    ),
  );
  const disputed = merged.filter(({ isDisputed }) => isDisputed);
  const gone = marks.filter(
    ({ studentId, mark }) =>
      !isMissed(mark) && merged.every(({ seat }) => seat.studentId !== studentId),
  );
  if (!overrules && disputed.length > 0)
    throw new Refusal(`有 ${disputed.length} 名学员是后来加入的，或已在别处记了不同的考勤`);
  if (!overrules && gone.length > 0)
    throw new Refusal(`有 ${gone.length} 名到课的学员已不在这节课的名单里`);

  await foresee(context, async () => {
    const students = await visibleStudents(
      context,
      disputed.map(({ seat }) => seat),
    );
    const affected = disputed.flatMap(({ seat, mark }) => {
      const [student, known] = [
        students.find((one) => one.id === seat.studentId),
        knownMarkOf(seat),
      ];
      const before = known ? markLabels[known] : '后来加入';
      return student ? { text: `${student.name}：${before}，记为${markLabels[mark]}` } : [];
    });
    return { title: '这些学员的考勤会改变，课时随之增减', affected };
  });
  const saving = merged.map(({ seat, mark }) => ({ studentId: seat.studentId, mark }));
  await saveRoll({ id, version: lesson.version, marks: saving }, context);
}
