import type { ReactNode } from 'react';
import type { ClassLesson } from '@shared/contract/class-lessons';
import type { Class } from '@shared/contract/classes';
import type { PrintDocument } from '../../kit/print/sheet';
import { weeklyTimeOf } from '../classes/parts';
import css from './course-table.css?inline';

const LESSONS_A_ROW = 10;
const ROWS_A_SHEET = 10;

interface CourseTable {
  target: Class;
  lessons: ClassLesson[];
  teacherNames: string[];
  classroomNames: string[];
}

function inGroupsOf<Item>(size: number, items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_unset, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

function Row({ lessons }: { lessons: ClassLesson[] }): ReactNode {
  const line = (
    label: string,
    className: string,
    cellOf: (lesson: ClassLesson) => string,
  ): ReactNode => (
    <tr className={className}>
      <th>{label}</th>
      {Array.from({ length: LESSONS_A_ROW }, (_unset, at) => (
        <td key={at}>{lessons[at] && cellOf(lessons[at])}</td>
      ))}
    </tr>
  );
  return (
    <tbody>
      {line('日期', 'dates', ({ startDate }) => startDate)}
      {line('课次', 'numbers', ({ number }) => `第${number}课`)}
      {line('内容', 'contents', ({ lessonTitle }) => lessonTitle)}
    </tbody>
  );
}

export function courseTableDocument({
  target,
  lessons,
  teacherNames,
  classroomNames,
}: CourseTable): PrintDocument {
  const title = `${target.className} 课程表`;
  const weeklyTime = weeklyTimeOf(target);
  const sheets = inGroupsOf(ROWS_A_SHEET, inGroupsOf(LESSONS_A_ROW, lessons));
  const body = sheets.map((rows, at) => (
    <table key={at}>
      <colgroup>
        <col />
        <col span={LESSONS_A_ROW} />
      </colgroup>
      <thead>
        <tr>
          <th colSpan={LESSONS_A_ROW + 1}>
            <h1>{title}</h1>
            {target.startClassTime} 至 {target.startClassEndTime}
            {at > 0 && '（续）'}
          </th>
        </tr>
      </thead>
      {rows.map((row) => (
        <Row key={row[0]?.id} lessons={row} />
      ))}
      <tfoot>
        <tr>
          <td colSpan={LESSONS_A_ROW + 1}>
            {weeklyTime && <span>上课时间：{weeklyTime}</span>}
            <span>任课教师：{teacherNames.join('、') || '待定'}</span>
            <span>教室：{classroomNames.join('、') || '待定'}</span>
          </td>
        </tr>
      </tfoot>
    </table>
  ));
  return { kind: 'courseTable', papers: ['A4'], title, css, body };
}
