import type { ReactNode } from 'react';
import { formatYuan, weekdayOf } from '@shared/platform';
import { markLabels } from '@shared/teaching';
import { unitNames } from '@shared/money';
import { dayInWords } from '@shared/study';
import type { Holding, PictureAccount, PictureHeading, PictureTimetable } from '@shared/family';

/** More would make a picture that a chat shrinks past reading. */
const MOST_LESSONS = 40;

const yuan = (amount: number): string => `${formatYuan(amount)} 元`;

export function Sheet({
  title,
  heading: { organisationName, now, campusNames },
  children,
}: {
  title: string;
  heading: PictureHeading;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <h1>{title}</h1>
      <small>
        {organisationName} · 截至 {now.slice(0, 16)}
      </small>
      {children}
      <footer>
        <small>
          {campusNames && `只含${campusNames.join('、')}的记录。`}如有疑问，请联系前台。
        </small>
      </footer>
    </>
  );
}

function Line(props: { day?: ReactNode; figure?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="line">
      {props.day && <div className="day">{props.day}</div>}
      <div className="wide">{props.children}</div>
      {props.figure && <div className="figure">{props.figure}</div>}
    </div>
  );
}

type Held = PictureAccount['sharedPacks'][number] & Partial<Holding>;

function HeldLine({ held, today }: { held: Held; today: string }): ReactNode {
  const { kind, endDate, validDays, residueAmount = 0, arrearsAmount = 0, isShared = 1 } = held;
  const notes = [
    endDate && `${endDate < today ? '已于 ' : ''}${endDate} 到期`,
    !endDate && validDays && `首次上课起 ${validDays} 天有效`,
    held.pause && `${held.pause.from} 至 ${held.pause.to} 暂停`,
    held.classEndDate && held.classEndDate < today && '已结课',
    isShared === 1 && '家庭共用',
  ];
  const figure = (
    <>
      <b>
        剩 {held.residueLessonNumber} {unitNames[kind]}
      </b>
      {residueAmount > 0 && <small>余额 {yuan(residueAmount)}</small>}
      {arrearsAmount > 0 && <p className="owed">欠 {yuan(arrearsAmount)}</p>}
    </>
  );
  return (
    <Line figure={figure}>
      {held.className}
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </Line>
  );
}

export function Account({ account, today }: { account: PictureAccount; today: string }): ReactNode {
  const { name, charges, sharedPacks, creditAmount, arrearsAmount, uses, payments } = account;
  const current = charges.filter(
    (charge) =>
      charge.arrearsAmount > 0 || (charge.status === 'open' && charge.residueLessonNumber > 0),
  );
  const holdings: Held[] = [...current, ...sharedPacks];
  return (
    <section>
      <h2>{name}</h2>
      {holdings.map((held) => (
        <HeldLine key={held.id} held={held} today={today} />
      ))}
      {holdings.length === 0 && <Line>没有剩余的课时</Line>}
      {creditAmount > 0 && <Line figure={<b>{yuan(creditAmount)}</b>}>储值和定金</Line>}
      {arrearsAmount > 0 && (
        <Line figure={<b className="owed">{yuan(arrearsAmount)}</b>}>合计待缴</Line>
      )}
      {account.unpaidLessonNumber > 0 && (
        <Line figure={<b className="owed">{account.unpaidLessonNumber} 节</b>}>已上课、未缴费</Line>
      )}
      {uses.length > 0 && <h3>最近扣课</h3>}
      {uses.map(({ day, className, kind, lessonNumber }, at) => (
        <Line
          key={at}
          day={day}
          figure={kind === 'timeCard' ? '用卡' : `${lessonNumber} ${unitNames[kind]}`}
        >
          {className}
        </Line>
      ))}
      {payments.length > 0 && <h3>最近缴费和退费</h3>}
      {payments.map(({ day, amount }, at) => (
        <Line key={at} day={day} figure={yuan(Math.abs(amount))}>
          {amount > 0 ? '缴费' : '退费'}
        </Line>
      ))}
    </section>
  );
}

export function Timetable({
  name,
  lessons,
  lastDay,
}: PictureTimetable & { lastDay?: string }): ReactNode {
  const shown = lessons
    .filter(({ startDate }) => !lastDay || startDate <= lastDay)
    .slice(0, MOST_LESSONS);
  const next = lessons[shown.length];
  return (
    <section>
      <h2>{name}</h2>
      {shown.map(({ id, startDate, mark, ...lesson }) => (
        <Line
          key={id}
          day={
            <>
              <b>{dayInWords(startDate)}</b>
              <small>周{'一二三四五六日'.charAt(weekdayOf(startDate) - 1)}</small>
            </>
          }
          figure={(mark === 'leave' || mark === 'makeUp') && markLabels[mark]}
        >
          <b>
            {lesson.beginTime}–{lesson.endTime}
          </b>
          <p>{lesson.clazzName}</p>
          <small>
            {[lesson.schoolName, lesson.classroomName, lesson.teacherName]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </Line>
      ))}
      {shown.length === 0 && <Line>这段时间没有课</Line>}
      {next && (
        <Line>
          {next.startDate} 起还有 {lessons.length - shown.length} 节
        </Line>
      )}
    </section>
  );
}
