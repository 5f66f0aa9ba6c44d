import { MINUTE_MS, timestampOf } from '@shared/platform';
import { students } from '@shared/students';
import { CHANNELS, checkIn, leads, trials } from '@shared/desk';
import type { Stage } from '@server/platform';
import { inventFamily } from '@server/students';

const CARE_NOTES = ['花生过敏', '哮喘，药在书包侧袋', '芒果过敏'];

/** Notes on a few children, a trial today, and most of those whose lesson is on or about to be. */
export async function addArrivals({
  campuses,
  chance,
  travelTo,
  nowMs,
  today,
}: Stage): Promise<void> {
  travelTo(nowMs);
  const [from, to] = [timestampOf(nowMs), timestampOf(nowMs + 20 * MINUTE_MS)];
  for (const { id: schoolId, desk } of campuses) {
    const { records } = await desk(students.list, {
      schoolId,
      pageSize: CARE_NOTES.length,
      column: 'no',
      order: 'desc',
    });
    for (const [at, { id: studentId }] of records.entries())
      await desk(checkIn.editDoorNote, {
        studentId,
        careNote: CARE_NOTES[at],
        collectors: '外婆、张阿姨',
      });
    const board = await desk(checkIn.board, { schoolId });
    const [child] = inventFamily(chance, today);
    const tried = board.findLast(({ children }) => children.length > 1);
    if (child && tried) {
      const { id: leadId } = await desk(leads.add, { ...child, recruitWay: CHANNELS[0] });
      await desk(trials.book, { leadId, lessonId: tried.id });
    }
    for (const { id, beginTime, endTime, children } of board) {
      if (beginTime > to.slice(11) || endTime < from.slice(11)) continue;
      for (const { studentId, presence } of children)
        if (presence !== 'leave' && chance.percent(75)) await desk(checkIn.add, { id, studentId });
    }
  }
}
