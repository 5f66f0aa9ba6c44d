// The copy as it stands after this desk's own entries. It marks and tallies, and leaves reckoning to the server.
import { dayIn, halfWidth, toFen, toYuan } from '@shared/platform';
import { isMissed } from '@shared/teaching';
import type { CopiedChild, CopiedLesson, CopiedSeat, DeskCopy, QueuedEntry } from '@shared/desk';

const isThere = ({ mark }: CopiedSeat): boolean => mark !== null && !isMissed(mark);

function afterEntry(
  seat: CopiedSeat,
  lessonId: string,
  { deed, time }: QueuedEntry,
  copied: CopiedSeat,
): CopiedSeat {
  if (deed.kind === 'lead' || deed.kind === 'payment' || deed.kind === 'trial') return seat;
  if (deed.kind === 'roll') {
    const called = deed.marks.find(({ studentId }) => studentId === seat.studentId);
    return called && deed.lessonId === lessonId ? { ...seat, mark: called.mark } : seat;
  }
  if (deed.studentId !== seat.studentId) return seat;
  // A child leaves the building once, whichever lesson it was noted at.
  if (deed.kind === 'departure')
    return isThere(seat) && !seat.departTime
      ? { ...seat, departTime: time, collector: deed.collector }
      : seat;
  if (deed.lessonId !== lessonId) return seat;
  switch (deed.kind) {
    case 'arrival': {
      const mark = isThere(seat) ? seat.mark : seat.isGuest ? 'makeUp' : 'present';
      return { ...seat, mark, arriveTime: seat.arriveTime ?? time };
    }
    case 'undoArrival': {
      const mark = copied.arriveTime ? null : copied.mark;
      return { ...seat, mark, arriveTime: null, departTime: null, collector: null };
    }
    case 'callNote':
      return { ...seat, callNote: deed.callNote };
    case 'leave':
      return { ...seat, mark: 'leave' };
  }
}

/** By name, pinyin or initials, or by the tail of a number. */
export function isNamedBy(
  keyword: string,
  { name, phone, spellings }: Pick<CopiedChild, 'name' | 'phone' | 'spellings'>,
  otherNumbers: (string | null)[] = [],
): boolean {
  const typed = halfWidth(keyword)
    .toLowerCase()
    .replace(/[\s'-]/g, '');
  if (/^\d+$/.test(typed)) return [phone, ...otherNumbers].some((one) => one?.endsWith(typed));
  return (
    name.toLowerCase().includes(keyword.toLowerCase()) ||
    (typed !== '' && spellings.includes(typed))
  );
}

export class WorkedCopy {
  readonly copy: DeskCopy;
  readonly entries: readonly QueuedEntry[];
  readonly now: string;
  readonly #standing: readonly QueuedEntry[];

  constructor(copy: DeskCopy, entries: readonly QueuedEntry[], now: string) {
    this.copy = copy;
    this.entries = entries;
    this.now = now;
    this.#standing = entries.filter(({ deed }) => deed.kind !== 'payment' || !deed.voidReason);
  }

  #worked(lesson: CopiedLesson): CopiedLesson {
    const entries = this.#standing.filter(
      ({ deed, time }) => deed.kind !== 'departure' || dayIn(time) === lesson.day,
    );
    const isRoll = ({ deed }: QueuedEntry): boolean =>
      deed.kind === 'roll' && deed.lessonId === lesson.id;
    return {
      ...lesson,
      isCalled: lesson.isCalled || entries.some(isRoll),
      seats: lesson.seats.map((copied) =>
        entries.reduce((seat, entry) => afterEntry(seat, lesson.id, entry, copied), copied),
      ),
    };
  }

  lesson(id: string): CopiedLesson | undefined {
    const lesson = this.copy.lessons.find((one) => one.id === id);
    return lesson && this.#worked(lesson);
  }

  get todays(): CopiedLesson[] {
    const today = dayIn(this.now);
    return this.copy.lessons.filter(({ day }) => day === today).map((one) => this.#worked(one));
  }

  /** From today on. */
  lessonsOf(studentId: string): (Omit<CopiedLesson, 'seats'> & CopiedSeat)[] {
    return this.copy.lessons.flatMap((lesson) => {
      const seats = lesson.seats.filter((seat) => seat.studentId === studentId);
      if (seats.length === 0 || lesson.day < dayIn(this.now)) return [];
      const { seats: own, ...worked } = this.#worked({ ...lesson, seats });
      return own.map((seat) => ({ ...worked, ...seat }));
    });
  }

  entriesOf(studentId: string): QueuedEntry[] {
    return this.#standing.filter(({ deed }) => 'studentId' in deed && deed.studentId === studentId);
  }

  child(studentId: string | null | undefined): CopiedChild | undefined {
    const child = this.copy.children.find((one) => one.studentId === studentId);
    const debts = child?.debts
      ?.map((debt) => ({
        ...debt,
        amount: toYuan(toFen(debt.amount) - this.#paidOff(child, debt)),
      }))
      .filter(({ amount }) => amount > 0);
    return child && { ...child, debts: debts ?? null };
  }

  #paidOff({ studentId }: CopiedChild, { orderId }: { orderId: string }): number {
    return this.entriesOf(studentId).reduce(
      (paid, { deed }) =>
        deed.kind === 'payment' && deed.targetId === orderId
          ? paid + toFen(Number(deed.amount))
          : paid,
      0,
    );
  }

  holderOf(cardNo: string): CopiedChild | undefined {
    return this.copy.children.find((one) => one.cardNo === halfWidth(cardNo).toUpperCase());
  }

  /** Those with a lesson today come first. */
  matching(keyword: string): CopiedChild[] {
    const due = new Set(
      this.copy.lessons.flatMap(({ day, seats }) =>
        day === dayIn(this.now) ? seats.map(({ studentId }) => studentId) : [],
      ),
    );
    return this.copy.children
      .filter((child) =>
        isNamedBy(keyword, child, [child.no, ...child.guardians.map(({ phone }) => phone)]),
      )
      .toSorted((one, other) => Number(due.has(other.studentId)) - Number(due.has(one.studentId)));
  }
}
