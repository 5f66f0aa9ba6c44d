import type { ReactNode } from 'react';
import { STUDY_PATH } from '@shared/platform';
import { Empty, hrefOf } from '@phone';
import type { Child } from '../calls';
import { Invitations } from '../requests/Invitations';
import { LatestRequests } from '../requests/LatestRequests';
import type { ScreenProps } from '../screens';
import { Balances } from './Balances';
import { LessonCard } from './LessonCard';
import { dateInWords, passageInWords, yuan } from './words';

const MENU = {
  lessons: '课表',
  leave: '请假补课',
  book: '约课候补',
  renew: '续费',
  feedback: '老师反馈',
  history: '上课记录',
  orders: '订单收据',
  exams: '考试',
  seat: '选座',
  details: '孩子资料',
  requests: '我的申请',
};

function Owed({ child, mayPay }: { child: Child; mayPay: boolean }): ReactNode {
  const { studentId, arrearsAmount, unpaidLessonNumber } = child;
  const isPayable = mayPay && arrearsAmount > 0;
  const debts = [
    arrearsAmount > 0 && `尚欠 ${yuan(arrearsAmount)}`,
    unpaidLessonNumber > 0 && `有 ${unpaidLessonNumber} 节已上的课还没缴费`,
  ].filter(Boolean);
  return (
    debts.length > 0 && (
      <a
        className="notice row leads"
        href={hrefOf(isPayable ? 'pay' : arrearsAmount > 0 ? 'orders' : 'history', studentId)}
      >
        <span className="grow">{debts.join('；')}</span>
        {isPayable && '去付款'}
      </a>
    )
  );
}

export function HomeScreen({ home, child }: ScreenProps): ReactNode {
  const { organisationName, today, children } = home;
  const { studentId, name, nextLessons, lastPassage, schoolName, schoolPhone } = child;
  return (
    <>
      <header className="welcome">
        <p>{organisationName}</p>
        <h1>{name}</h1>
        {children.length > 1 && (
          <nav className="siblings" aria-label="孩子">
            {children.map((one) => (
              <a
                key={one.studentId}
                href={hrefOf('home', one.studentId)}
                aria-current={one === child}
              >
                {one.name}
              </a>
            ))}
          </nav>
        )}
      </header>
      <main>
        {child.closures.map((text) => (
          <p key={text} className="notice closure">
            {text}
          </p>
        ))}
        <nav className="card menu">
          {Object.entries(MENU).map(([screen, label]) => (
            <a key={screen} href={hrefOf(screen, studentId)}>
              {label}
            </a>
          ))}
          <a href={`${STUDY_PATH}#${child.studySecret}`}>作业</a>
        </nav>
        {lastPassage && <p className="praise">今天 {passageInWords(lastPassage)}</p>}
        <Owed child={child} mayPay={home.mayPay} />
        <Invitations key={`to ${studentId}`} studentId={studentId} today={today} />
        <LatestRequests key={studentId} studentId={studentId} today={today} />

        <h2>还剩多少</h2>
        <Balances child={child} today={today} />

        <h2>接下来的课</h2>
        {child.suspensions.map(({ className, firstDay, lastDay }) => (
          <p key={className + firstDay} className="notice">
            {className}：{dateInWords(firstDay, today)}起停课，
            {lastDay ? `到${dateInWords(lastDay, today)}为止` : '复课请告诉前台'}
          </p>
        ))}
        {nextLessons.length === 0 && <Empty>还没有排好的课</Empty>}
        {nextLessons.map((lesson) => (
          <LessonCard key={lesson.id} lesson={lesson} today={today} leaveFor={studentId} />
        ))}

        <a className="card row leads" href={hrefOf('refer', studentId)}>
          <span className="grow">推荐给朋友</span>
        </a>
        {schoolPhone && (
          <a className="button quiet" href={`tel:${encodeURIComponent(schoolPhone)}`}>
            致电{schoolName} {schoolPhone}
          </a>
        )}
      </main>
    </>
  );
}
