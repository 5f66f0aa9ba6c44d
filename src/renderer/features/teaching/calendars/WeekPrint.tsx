import type { ReactNode } from 'react';
import { addDays } from '@shared/platform';
import { weekAround, type ClassLesson } from '@shared/teaching';
import { dayWithWeekday } from '@kit/calendar';
import { NOTHING } from '@kit/display';
import { PrintDialog } from '@kit/print';
import css from './week-sheet.css?inline';

const HEADINGS = { classroomName: '教室', teacherName: '教师' };

interface Props {
  /** The teacher's or the room's. */
  name: string;
  startDate: string;
  lessons: ClassLesson[];
  /** On a teacher's week, the room; on a room's, the teacher. */
  other: keyof typeof HEADINGS;
  onClose: () => void;
}

export default function WeekPrint({ name, startDate, lessons, other, onClose }: Props): ReactNode {
  const { first, last } = weekAround(startDate);

  function rowsOf(day: string): ReactNode {
    const ofDay = lessons.filter((lesson) => lesson.startDate === day);
    const heading = <th rowSpan={ofDay.length || 1}>{dayWithWeekday(day)}</th>;
    return (
      <tbody key={day}>
        {ofDay.length === 0 && (
          <tr>
            {heading}
            <td colSpan={5}>无课</td>
          </tr>
        )}
        {ofDay.map((lesson, at) => (
          <tr key={lesson.id}>
            {at === 0 && heading}
            <td className="time">
              {lesson.beginTime}–{lesson.endTime}
            </td>
            <td>{lesson.clazzName}</td>
            <td>{lesson.lessonTitle}</td>
            <td>{lesson[other] ?? NOTHING}</td>
            <td>{lesson.schoolName}</td>
          </tr>
        ))}
      </tbody>
    );
  }

  const body = (
    <>
      <h1>{name} 周课表</h1>
      <p>
        {first} 至 {last}，共 {lessons.length} 节
      </p>
      <table>
        <thead>
          <tr>
            {['日期', '时间', '班级', '课节', HEADINGS[other], '校区'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        {Array.from({ length: 7 }, (_unset, days) => rowsOf(addDays(first, days)))}
      </table>
    </>
  );

  return (
    <PrintDialog
      title="打印周课表"
      document={{ kind: 'week', papers: ['A4'], title: `${name} 周课表 ${first}`, css, body }}
      onPrinted={onClose}
      onClose={onClose}
    />
  );
}
