import { addDays, timestampOf } from '@shared/platform';
import { students } from '@shared/students';
import { insertRecord, insertRecords, type Stage } from '@server/platform';

const LESSONS = 12;

/** A term of last year, for each campus's first students. Written directly, since it only ever comes from a file. */
export async function addHistory({ db, campuses, nowMs, today }: Stage): Promise<void> {
  const writer = { db, now: timestampOf(nowMs), changes: [] };
  const firstDay = addDays(today, -400);
  for (const { id: campusId, desk } of campuses) {
    const { records } = await desk(students.list, {
      schoolId: campusId,
      pageSize: 2,
      column: 'no',
      order: 'asc',
    });
    for (const { id: studentId, no } of records) {
      const past = { campusId, studentId, className: '硬笔书法周六班' };
      await insertRecord(writer, 'pastPayment', {
        ...past,
        day: addDays(firstDay, -10),
        type: '报名',
        item: `硬笔书法 ${LESSONS} 课时`,
        amount: 144_000,
        method: '微信',
        receiptNo: `SJ${no}`,
      });
      await insertRecords(
        writer,
        'pastAttendance',
        Array.from({ length: LESSONS }, (_unused, week) => ({
          ...past,
          day: addDays(firstDay, week * 7),
          courseName: '硬笔书法',
          status: week === 4 ? '旷课' : '到课',
          units: 100,
          teacher: '顾老师',
        })),
      );
    }
  }
}
