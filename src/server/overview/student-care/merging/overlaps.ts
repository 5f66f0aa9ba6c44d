// What both records of a child have and a child can have only once, and how each is settled.
import { formatFen } from '@shared/platform';
import { requestStatuses } from '@shared/money';
import {
  deleteRecords,
  findRows,
  rowsWith,
  updateRecord,
  type Context,
  type Db,
  type Tables,
} from '@server/platform';
import {
  bookingView,
  covers,
  deleteBookings,
  endSuspensions,
  places,
  staysOf,
} from '@server/teaching';
import { REQUEST } from '@server/money';
import { joinParts } from '@server/family';

export type PairIds = [keptId: string, duplicateId: string];

export interface Overlap {
  /** For the preview. */
  text: string;
  /** Runs while the rows still have their own students. */
  settle: (context: Context) => Promise<unknown>;
}

/** Pairs the two records' rows by `keyOf`, the one that stays first. In a tie, that is the kept record's. */
export function rivalsOf<Row extends { studentId: string }>(
  rows: readonly Row[],
  [keptId]: PairIds,
  keyOf: (row: Row) => string,
  isBetter: (one: Row, other: Row) => boolean,
): [stays: Row, goes: Row][] {
  const kept = new Map(
    rows.filter((row) => row.studentId === keptId).map((row) => [keyOf(row), row]),
  );
  return rows.flatMap((row): [Row, Row][] => {
    const rival = row.studentId === keptId ? undefined : kept.get(keyOf(row));
    if (!rival) return [];
    return [isBetter(row, rival) ? [row, rival] : [rival, row]];
  });
}

const dropping =
  (table: 'absence' | 'candidate' | 'paper', id: string): Overlap['settle'] =>
  (context) =>
    deleteRecords(context, { table, label: '记录', whenInUse: '有一条重复的记录不能删除' }, [id]);

async function placeOverlaps(db: Db, ids: PairIds): Promise<Overlap[]> {
  const held = await places(db)
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .select([
      'enrolment.id',
      'studentId',
      'classId',
      'seatId',
      'enrolment.createTime',
      'class.name',
    ])
    .where('studentId', 'in', ids)
    .execute();
  const isEarlier = (one: (typeof held)[number], other: typeof one): boolean =>
    one.createTime < other.createTime;
  return rivalsOf(held, ids, ({ classId }) => classId, isEarlier).map(([stays, goes]) => ({
    text: `两份档案都在“${stays.name}”：保留先报的名额，空出另一个。两边的收费都保留`,
    async settle(context) {
      const kind = { table: 'enrolment', label: '报名记录' } as const;
      await endSuspensions(context, goes.id);
      // It ends as it began, so it covers no lesson.
      const ending = { leaveTime: goes.createTime, seatId: null, leaveReason: '合并档案' };
      await updateRecord(context, kind, goes, ending);
      await updateRecord(context, kind, stays, { seatId: stays.seatId ?? goes.seatId });
    },
  }));
}

async function absenceOverlaps(db: Db, ids: PairIds): Promise<Overlap[]> {
  const away = await findRows(db, 'absence', { studentId: ids });
  const weightOf = ({ makeUpLessonId, isRequested }: Tables['absence']): number =>
    (makeUpLessonId ? 2 : 0) + isRequested;
  return rivalsOf(
    away,
    ids,
    ({ classLessonId, day }) => `${classLessonId} ${day}`,
    (one, other) => weightOf(one) > weightOf(other),
  ).map(([, goes]) => ({
    text: `${goes.day} 的课两份档案都有请假或缺勤：保留一条，约了补课的优先`,
    settle: dropping('absence', goes.id),
  }));
}

/** A child is booked once for a lesson, and not for one that they come to as a member. */
async function bookingOverlaps(db: Db, ids: PairIds): Promise<Overlap[]> {
  const booked = await bookingView(db)
    .where('booking.studentId', 'in', ids)
    .orderBy('booking.id')
    .execute();
  const stays = [...(await staysOf(db, ids[0])), ...(await staysOf(db, ids[1]))];
  const twice = rivalsOf(
    booked,
    ids,
    ({ lessonId }) => lessonId,
    () => false,
  ).map(([, goes]) => goes);
  return booked
    .filter((one) => twice.includes(one) || stays.some((stay) => covers(stay, one)))
    .map((goes) => ({
      text: `两份档案都在“${goes.clazzName}”${goes.startDate} 的名单里：去掉多余的约课`,
      settle: (context) => deleteBookings(context, [goes]),
    }));
}

async function examOverlaps(db: Db, ids: PairIds): Promise<Overlap[]> {
  const entries = await db
    .selectFrom('candidate')
    .innerJoin('exam', 'exam.id', 'candidate.examId')
    .select(['candidate.id', 'studentId', 'examId', 'candidateNumber', 'total'])
    .select(['exam.name', 'publishTime'])
    .where('studentId', 'in', ids)
    .execute();
  return rivalsOf(
    entries,
    ids,
    ({ examId }) => examId,
    (one, other) => (one.total ?? -1) > (other.total ?? -1),
  ).map(([stays, goes]) => {
    const told = ({ candidateNumber, total }: typeof stays): string =>
      `考号 ${candidateNumber}（${total === null ? '没有成绩' : `${total / 100} 分`}）`;
    const sequel = stays.publishTime ? '。成绩已发布，名次和获奖率会按少一人重算' : '';
    return {
      text: `两份档案都报了“${stays.name}”：保留${told(stays)}，取消${told(goes)}${sequel}`,
      settle: dropping('candidate', goes.id),
    };
  });
}

async function paperOverlaps(db: Db, ids: PairIds): Promise<Overlap[]> {
  const papers = await db
    .selectFrom('paper')
    .leftJoin('lessonHomework', 'lessonHomework.id', 'paper.lessonHomeworkId')
    .leftJoin('courseExam', 'courseExam.id', 'paper.courseExamId')
    .innerJoin('library', (join) =>
      join.on((eb) =>
        eb('library.id', '=', eb.fn.coalesce('lessonHomework.libraryId', 'courseExam.libraryId')),
      ),
    )
    .select(['paper.id', 'studentId', 'lessonHomeworkId', 'courseExamId'])
    .select(['handInTime', 'markTime', 'library.name'])
    .where('studentId', 'in', ids)
    .execute();
  const progressOf = ({ handInTime, markTime }: (typeof papers)[number]): number =>
    [handInTime, markTime].filter(Boolean).length;
  return rivalsOf(
    papers,
    ids,
    ({ lessonHomeworkId, courseExamId }) => `${lessonHomeworkId} ${courseExamId}`,
    (one, other) => progressOf(one) > progressOf(other),
  ).map(([, goes]) => ({
    text: `两份档案都做过“${goes.name}”：保留一份答卷，已批改、已提交的优先，删除另一份`,
    settle: dropping('paper', goes.id),
  }));
}

async function feedbackOverlaps(db: Db, ids: PairIds): Promise<Overlap[]> {
  const parts = await rowsWith(db, 'feedback', { studentId: ids })
    .innerJoin('classLesson', 'classLesson.id', 'feedback.classLessonId')
    .selectAll('feedback')
    .select('classLesson.day')
    .$narrowType<{ studentId: string }>()
    .execute();
  return rivalsOf(
    parts,
    ids,
    ({ classLessonId }) => classLessonId,
    () => false,
  ).map(([stays, goes]) => ({
    text: `${goes.day} 的课两份档案都有课后反馈：文字和照片并成一份`,
    settle: (context) => joinParts(context.db, stays, goes),
  }));
}

/** The two credits become one account, which has one request at a time. No money moves. */
async function requestOverlaps(db: Db, ids: PairIds): Promise<Overlap[]> {
  const live = await rowsWith(db, 'refundRequest', {
    studentId: ids,
    status: ['pending', 'approved'],
  })
    .select(['id', 'studentId', 'campusId', 'status', 'actualAmount', 'dueDate'])
    .where('chargeId', 'is', null)
    .execute();
  const told = ({ actualAmount, status }: (typeof live)[number]): string =>
    `${formatFen(actualAmount)} 元（${requestStatuses[status]}）`;
  return rivalsOf(
    live,
    ids,
    ({ campusId }) => campusId,
    (one, other) =>
      one.status === other.status ? one.dueDate < other.dueDate : one.status === 'approved',
  ).map(([stays, goes]) => ({
    text: `两份档案都有退余额的申请：保留 ${told(stays)}，撤回 ${told(goes)}。撤回的钱仍在余额里，可以再申请`,
    settle: (context) => updateRecord(context, REQUEST, { id: goes.id }, { status: 'withdrawn' }),
  }));
}

export async function overlapsOf(db: Db, ids: PairIds): Promise<Overlap[]> {
  return [
    ...(await placeOverlaps(db, ids)),
    ...(await absenceOverlaps(db, ids)),
    ...(await bookingOverlaps(db, ids)),
    ...(await examOverlaps(db, ids)),
    ...(await paperOverlaps(db, ids)),
    ...(await feedbackOverlaps(db, ids)),
    ...(await requestOverlaps(db, ids)),
  ];
}
