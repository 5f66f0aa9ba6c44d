// A seat is stored when it is given, so that no later entry or cancellation moves anybody.
import { sql } from 'kysely';
import type { z } from '@shared/platform';
import type { ExamCampus, ExamDayFields } from '@shared/exams';
import { foresee, updateRecord, type Context, type UnruledDb } from '@server/platform';
import { EXAM_CAMPUS } from '../addresses/view';

type ExamDay = z.output<typeof ExamDayFields>;

/** If the campus has rooms, seats those without a seat after the last, in the order of their numbers. */
export async function seatNewcomers(
  db: UnruledDb,
  examId: string,
  campusId: string,
): Promise<void> {
  const { roomSize } = await db
    .selectFrom('examCampus')
    .select('roomSize')
    .where((eb) => eb.and({ examId, campusId }))
    .executeTakeFirstOrThrow();
  if (!roomSize) return;

  const size = sql.lit(roomSize);
  const own = db.selectFrom('candidate').where((eb) => eb.and({ examId, campusId }));
  const { taken } = await own
    .select(sql<number>`coalesce(max((room - 1) * ${size} + seat), 0)`.as('taken'))
    .executeTakeFirstOrThrow();
  const ahead = sql<number>`${sql.lit(taken)} - 1 + row_number() over (order by "candidateNumber")`;
  await db
    .updateTable('candidate')
    .from(
      own
        .select(['id', ahead.as('ahead')])
        .where('room', 'is', null)
        .as('queue'),
    )
    .set({ room: sql`ahead / ${size} + 1`, seat: sql`ahead % ${size} + 1` })
    .whereRef('candidate.id', '=', 'queue.id')
    .execute();
}

/** What tickets already printed for the campus would then get wrong. */
function outdatedBy(campus: ExamCampus, day: ExamDay): string[] {
  const isReplaced = (field: keyof ExamDay): boolean =>
    campus[field] !== null && day[field] !== undefined && day[field] !== campus[field];
  return [
    isReplaced('roomSize') &&
      `${campus.candidateCount} 人的考场和座号${day.roomSize ? '重排' : '取消'}`,
    isReplaced('examTime') && `考试时间不再是 ${campus.examTime}`,
    isReplaced('ticketNotice') && '须知改变',
  ].filter((change) => change !== false);
}

export async function arrangeRooms(
  context: Context,
  campuses: ExamCampus[],
  { roomSize, examTime, ticketNotice, version }: ExamDay & { version?: number | null },
): Promise<void> {
  const day = { roomSize, examTime, ticketNotice };
  for (const { id, examinationId: examId, schoolId: campusId, ...campus } of campuses) {
    await updateRecord(context, { ...EXAM_CAMPUS, label: '考场安排' }, { id, version }, day);
    if (roomSize === undefined || roomSize === campus.roomSize) continue;
    await context.unruled
      .updateTable('candidate')
      .set({ room: null, seat: null })
      .where((eb) => eb.and({ examId, campusId }))
      .execute();
    await seatNewcomers(context.unruled, examId, campusId);
  }
  await foresee(context, () => ({
    title: '已经打印的名单和准考证需要重新打印',
    affected: campuses.flatMap((campus) => {
      const changes = outdatedBy(campus, day).join('，');
      return changes ? { text: `${campus.schoolName}：${changes}` } : [];
    }),
  }));
}
