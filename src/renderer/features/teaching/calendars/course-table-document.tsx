import type { ReactNode } from 'react';
import { labelOf, labels, weekdayOf } from '@shared/platform';
import { runsOf } from '@shared/curriculum';
import {
  isAtUsualTime,
  usualTimeOf,
  type Class,
  type ClassLesson,
  type UsualTime,
} from '@shared/teaching';
import type { PrintDocument } from '@kit/print';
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

/** A name that does not hold for every lesson says for which. */
function withLessons(
  names: string[],
  lessons: ClassLesson[],
  field: 'teacherName' | 'classroomName',
): string {
  const described = names.map((name) => {
    const numbers = lessons.filter((lesson) => lesson[field] === name).map(({ number }) => number);
    return [0, lessons.length].includes(numbers.length)
      ? name
      : `${name}（第${runsOf(numbers)}课）`;
  });
  return described.join('、') || '待定';
}

function When({ lesson, usual }: { lesson: ClassLesson; usual: UsualTime }): ReactNode {
  const { startDate, beginTime, endTime } = lesson;
  if (isAtUsualTime(lesson, usual)) return startDate;
  return (
    <>
      {startDate}
      <strong>{labelOf(labels.weekday, weekdayOf(startDate))}</strong>
      <strong>
        {beginTime}–{endTime}
      </strong>
    </>
  );
}

function Row({ lessons, usual }: { lessons: ClassLesson[]; usual: UsualTime }): ReactNode {
  const line = (
    label: string,
    className: string,
    cellOf: (lesson: ClassLesson) => ReactNode,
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
      {line('日期', 'dates', (lesson) => (
        <When lesson={lesson} usual={usual} />
      ))}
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
  const usual = usualTimeOf(lessons);
  const hasExceptions = lessons.some((lesson) => !isAtUsualTime(lesson, usual));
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
        <Row key={row[0]?.id} lessons={row} usual={usual} />
      ))}
      <tfoot>
        <tr>
          <td colSpan={LESSONS_A_ROW + 1}>
            <span>
              上课时间：{weeklyTimeOf({ ...target, ...usual })}
              {hasExceptions && '（另有注明的除外）'}
            </span>
            <span>任课教师：{withLessons(teacherNames, lessons, 'teacherName')}</span>
            <span>教室：{withLessons(classroomNames, lessons, 'classroomName')}</span>
          </td>
        </tr>
      </tfoot>
    </table>
  ));
  return { kind: 'courseTable', papers: ['A4'], title, css, body };
}
