import { Fragment } from 'react';
import type { PrintDocument } from '@kit/print';
import css from './slip.css?inline';

export interface Arrival {
  name: string;
  clazzName: string;
  classroomName: string | null;
  beginTime: string;
  arriveTime: string;
  /** A kiosk is not told. */
  left?: string[];
}

/** It leaves with the child, so it has no phone, debt or care note. */
export function slipDocument(arrival: Arrival): PrintDocument {
  const { name, clazzName, classroomName, beginTime, arriveTime, left } = arrival;
  const facts = Object.entries({
    班级: clazzName,
    教室: classroomName,
    上课: beginTime,
    签到: arriveTime.slice(0, 16),
    课时: left && (left.join('\n') || '没有剩余的课时'),
  }).filter(([, value]) => value);
  return {
    kind: 'arrivalSlip',
    papers: ['roll58', 'roll80'],
    title: '签到小票',
    occasion: '签到后',
    css,
    body: (
      <>
        <header>
          <p>签到小票</p>
          <h1>{name}</h1>
        </header>
        <dl>
          {facts.map(([label, value]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
        </dl>
      </>
    ),
  };
}
