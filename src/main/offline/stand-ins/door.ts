// The door, the board and the kiosk go on through an outage: these answer their usual calls.
import { Code, dayIn, sum, toFen, toYuan } from '@shared/platform';
import { isMissed } from '@shared/teaching';
import {
  BY_THEMSELVES,
  checkIn,
  collectorsIn,
  lessonAtHand,
  presenceOf,
  type CopiedChild,
  type QueuedEntry,
  type SentDeed,
  type Visitor,
} from '@shared/desk';
import {
  Declined,
  nameOfLesson,
  requireAllowed,
  requireChild,
  requireSitting,
  standInsFor,
  type Bench,
  type Sitting,
} from './answering';
import { todaysTrials } from './trials';
import { isNamedBy, type WorkedCopy } from './worked-copy';

const MOST_FOUND = 12;
const STRANGER = 'stranger';

type Asked = Record<'id' | 'studentId', string>;

function visitorOf(worked: WorkedCopy, studentId: string): Visitor {
  const { name, no, phone, careNote, debts, unpaidLessons } = requireChild(worked, studentId);
  const lessons = worked
    .lessonsOf(studentId)
    .filter(({ day }) => day === dayIn(worked.now))
    .map((lesson) => ({
      ...lesson,
      presence: presenceOf(lesson, lesson, worked.now),
      left: lesson.left.map((left) => `${left}（断开前）`),
    }));
  return {
    studentId,
    name,
    no,
    phone,
    careNote,
    unpaidLessons,
    isSibling: false,
    arrearsAmount: debts && toYuan(sum(debts.map(({ amount }) => toFen(amount)))),
    lessons,
    lessonAtHand: lessonAtHand(lessons, worked.now),
  };
}

function atDoor({ worked }: Bench): WorkedCopy {
  requireAllowed(worked(), 'arrival');
  return worked();
}

function requireToday(bench: Bench, { id, studentId }: Asked): Sitting {
  const sitting = requireSitting(atDoor(bench), id, studentId);
  if (sitting.lesson.day !== dayIn(bench.worked().now))
    throw new Declined(`这节课在 ${sitting.lesson.day}，不是今天`);
  return sitting;
}

const note = (bench: Bench, { lesson, child }: Sitting, deed: SentDeed): Promise<QueuedEntry> =>
  bench.record({ deed, childName: child.name, summary: nameOfLesson(lesson) });

async function arrive(asked: Asked, bench: Bench): Promise<Visitor & { isRepeat: boolean }> {
  const { id: lessonId, studentId } = asked;
  const sitting = requireToday(bench, asked);
  const isRepeat = sitting.seat.arriveTime !== null;
  if (!isRepeat) await note(bench, sitting, { kind: 'arrival', lessonId, studentId });
  return { ...visitorOf(bench.worked(), studentId), isRepeat };
}

/** Only the child's latest entry, and only if it has never left this computer. Says whether it could. */
async function takeOut(
  bench: Bench,
  { id, studentId }: Asked,
  kind: SentDeed['kind'],
): Promise<boolean> {
  const latest = bench
    .worked()
    .entriesOf(studentId)
    .findLast(
      ({ deed }) => 'lessonId' in deed && (deed.lessonId === id || deed.kind === 'departure'),
    );
  if (latest?.deed.kind !== kind) return false;
  const { entries } = await bench.amend((shift) => ({
    entries: shift.entries.filter(
      (one) => one.entryId !== latest.entryId || one.progress !== 'queued',
    ),
  }));
  return entries.every(({ entryId }) => entryId !== latest.entryId);
}

/** A roll called since the check-in has the child present, with or without it. */
function isConfirmedByRoll({ entries }: WorkedCopy, { lesson, seat }: Sitting): boolean {
  const latest = entries.findLast(
    ({ deed }) =>
      (deed.kind === 'roll' || (deed.kind === 'arrival' && deed.studentId === seat.studentId)) &&
      deed.lessonId === lesson.id,
  );
  return latest?.deed.kind === 'roll' && seat.mark !== null && !isMissed(seat.mark);
}

const mayCollect = ({ guardians, collectors }: CopiedChild): string[] => [
  ...new Set([...guardians.map(({ name }) => name), ...collectorsIn(collectors)]),
];

export const doorStandIns = standInsFor(checkIn, {
  find({ keyword }, bench) {
    const worked = atDoor(bench);
    const holder = worked.holderOf(keyword);
    const matching = holder ? [holder] : worked.matching(keyword);
    const named = matching.slice(0, MOST_FOUND);
    const siblings = worked.copy.children
      .filter((one) => one.familyId && !named.includes(one))
      .filter((one) => named.some(({ familyId }) => familyId === one.familyId))
      .map(({ studentId }) => ({ ...visitorOf(worked, studentId), isSibling: true }))
      .filter(({ lessons }) => lessons.length > 0);
    const trials = todaysTrials(worked)
      .filter(
        (one) =>
          isNamedBy(keyword, one) || named.some(({ studentId }) => studentId === one.studentId),
      )
      .flatMap((trial) => {
        const lesson = worked.lesson(trial.lessonId);
        const isAtHand = lesson && lessonAtHand([{ ...trial, ...lesson }], worked.now) !== null;
        return lesson ? { ...trial, lesson, isAtHand: Boolean(isAtHand) } : [];
      });
    const visitors = [
      ...named.map(({ studentId }) => visitorOf(worked, studentId)),
      ...siblings,
    ].filter(
      ({ studentId, lessons }) =>
        lessons.length > 0 || trials.every((one) => one.studentId !== studentId),
    );
    return {
      trials,
      isCard: holder !== undefined,
      hasMore: matching.length > MOST_FOUND,
      visitors: visitors.toSorted(
        (one, other) => Number(other.lessons.length > 0) - Number(one.lessons.length > 0),
      ),
    };
  },

  add: arrive,

  async undo(asked, bench) {
    const { id: lessonId, studentId } = asked;
    const sitting = requireToday(bench, asked);
    if (!sitting.seat.arriveTime) throw new Declined('这位学员还没有签到，或者已经撤销');
    if (isConfirmedByRoll(bench.worked(), sitting) || !(await takeOut(bench, asked, 'arrival'))) {
      if (sitting.lesson.isCalled) throw new Declined('这节课已经点名，请在点名里更正');
      await note(bench, sitting, { kind: 'undoArrival', lessonId, studentId });
    }
    return visitorOf(bench.worked(), studentId);
  },

  async kiosk({ cardNo }, bench) {
    const { studentId } = atDoor(bench).holderOf(cardNo) ?? {};
    if (!studentId) throw new Declined('不认识这张卡，请找前台');
    const id = visitorOf(bench.worked(), studentId).lessonAtHand;
    if (!id) throw new Declined('现在没有你的课，请找前台');
    const { name, isRepeat } = await arrive({ id, studentId }, bench);
    const { clazzName, classroomName, beginTime } = requireToday(bench, { id, studentId }).lesson;
    return { name, isRepeat, clazzName, classroomName, beginTime };
  },

  board({ schoolId }, bench) {
    const worked = atDoor(bench);
    if ((schoolId ?? worked.copy.schoolId) !== worked.copy.schoolId)
      throw new Declined(`服务器断开了，本机只有${worked.copy.schoolName}的副本`);
    const order = new Map(
      worked.copy.children.map((child, at) => [child.studentId, { child, at }]),
    );
    const placeOf = ({ studentId }: { studentId: string }): number => order.get(studentId)?.at ?? 0;
    const trials = todaysTrials(worked);
    return worked.todays.map(({ seats, ...lesson }) => ({
      ...lesson,
      trials: trials.filter(({ lessonId }) => lessonId === lesson.id),
      children: seats
        .toSorted((one, other) => placeOf(one) - placeOf(other))
        .map((seat) => {
          const { name = '', phone = '', careNote = null } = order.get(seat.studentId)?.child ?? {};
          return { ...seat, name, phone, careNote, presence: presenceOf(lesson, seat, worked.now) };
        }),
    }));
  },

  doorNote({ studentId }, bench) {
    const child = requireChild(atDoor(bench), studentId);
    const { careNote, collectors, cardNo } = child;
    return { careNote, collectors, cardNo, mayCollect: mayCollect(child) };
  },

  async noteCall({ id: lessonId, studentId, callNote }, bench) {
    const sitting = requireToday(bench, { id: lessonId, studentId });
    await note(bench, sitting, { kind: 'callNote', lessonId, studentId, callNote });
    return null;
  },

  async depart({ id: lessonId, studentId, collector }, bench) {
    const sitting = requireToday(bench, { id: lessonId, studentId });
    const { lesson, seat, child } = sitting;
    if (seat.departTime)
      throw new Declined(`已于 ${seat.departTime.slice(11, 16)} 登记离校：${seat.collector}`);
    if (presenceOf(lesson, seat, bench.worked().now) !== 'here')
      throw new Declined(`${child.name}还没有签到`);
    const isKnown = [...mayCollect(child), BY_THEMSELVES].includes(collector);
    if (!isKnown && bench.accepted !== STRANGER) {
      const title = `这个人不在${child.name}的可接名单里`;
      const [advice, affected] = ['请先打电话向家长核实。', [{ text: collector }]];
      const consequences = [{ key: STRANGER, title, advice, affected }];
      throw new Declined(title, { code: Code.unaccepted, consequences });
    }
    await note(bench, sitting, { kind: 'departure', lessonId, studentId, collector });
    return null;
  },

  async undoDeparture(asked, bench) {
    requireToday(bench, asked);
    if (!(await takeOut(bench, asked, 'departure')))
      throw new Declined('这次离校已经记在服务器上，恢复连接后才能撤销');
    return null;
  },
});
