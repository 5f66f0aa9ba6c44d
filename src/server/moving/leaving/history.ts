// All attendance and payments, ours after those of a former system, in the history sheets' form.
import { sql } from 'kysely';
import { dayIn, groupedBy } from '@shared/platform';
import { markLabels } from '@shared/teaching';
import { payNameOf, postingKinds } from '@shared/money';
import { findRows, lookUp, rowsWith, type Db, type Tables } from '@server/platform';
import { whoseCells } from './people';
import { labelsOf, type OutRow, type School } from './rows';

type Students = readonly Tables['student'][];
type Event = OutRow & { studentId: string; campusId: string; day: string };

function byChildAndDay(students: Students, events: Event[], { departments }: School): OutRow[] {
  const own = groupedBy(events, ({ studentId }) => studentId);
  return students.flatMap((child) =>
    (own.get(child.id) ?? [])
      .toSorted((one, other) => one.day.localeCompare(other.day))
      .map((event) => ({
        ...event,
        ...whoseCells(child),
        // Head office cannot be named here, and a blank is the child's own.
        schoolId:
          departments.get(event.campusId)?.parentId && labelsOf(departments, event.campusId),
      })),
  );
}

export async function attendanceRows(
  db: Db,
  students: Students,
  school: School,
): Promise<OutRow[]> {
  const studentId = students.map(({ id }) => id);
  const marks = await rowsWith(db, 'attendance', { studentId })
    .selectAll()
    .select(lookUp('classLesson', 'day', 'attendance.classLessonId').as('day'))
    .select(lookUp('classLesson', 'teacherId', 'attendance.classLessonId').as('teacherId'))
    .orderBy('classLessonId')
    .execute();
  const ours = marks.map((one) => {
    const taught = school.classes.get(one.classId);
    return {
      ...one,
      className: taught?.label,
      courseName: labelsOf(school.courses, taught?.courseId),
      status: markLabels[one.mark],
      units: one.usesLesson ? (one.units ?? taught?.unitsPerLesson) : 0,
      teacher: school.staffNames.get(one.teacherId ?? ''),
    };
  });
  const earlier = await findRows(db, 'pastAttendance', { studentId });
  return byChildAndDay(students, [...earlier, ...ours], school);
}

/** Whatever changed hands. A void is a row of its own, so the amounts add up to the cash. */
export async function paymentRows(db: Db, students: Students, school: School): Promise<OutRow[]> {
  const studentId = students.map(({ id }) => id);
  const postings = await rowsWith(db, 'posting', { studentId })
    .selectAll()
    .select([
      lookUp('charge', 'name', 'posting.chargeId').as('item'),
      lookUp('charge', 'classId', 'posting.chargeId').as('classId'),
      sql<string | null>`coalesce(${lookUp('refund', 'serialNumber', 'posting.refundId')},
        ${lookUp('receipt', 'serialNumber', 'posting.receiptId')})`.as('receiptNo'),
    ])
    .where('payMethod', 'is not', null)
    .$narrowType<{ payMethod: string }>()
    .orderBy('id')
    .execute();
  const ours = postings.map((one) => ({
    ...one,
    day: dayIn(one.createTime),
    type: (one.amount < 0 ? '撤销' : '') + postingKinds[one.kind],
    className: labelsOf(school.classes, one.classId),
    amount: one.kind === 'refunded' ? -one.amount : one.amount,
    method: payNameOf(one),
    cashier: school.staffNames.get(one.cashierId),
    remark: one.note,
  }));
  const earlier = await findRows(db, 'pastPayment', { studentId });
  return byChildAndDay(students, [...earlier, ...ours], school);
}
