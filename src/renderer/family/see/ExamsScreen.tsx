import type { ReactNode } from 'react';
import { dayIn } from '@shared/platform';
import { Loaded, Screen } from '@phone';
import { useRead, type Result } from '../calls';
import type { ScreenProps } from '../screens';
import { Facts } from './Facts';
import { Some } from './Some';

type Exam = Result<'exams'>[number];

function Ticket({ exam, name }: { exam: Exam; name: string }): ReactNode {
  const { schoolName, room } = exam;
  return (
    <>
      <Facts
        of={[
          ['考生', name],
          ['考号', exam.candidateNumber],
          ['时间', [exam.day, exam.examTime].filter(Boolean).join(' ')],
          ['地点', room ? `${schoolName} 第 ${room} 考场` : schoolName],
          ['座号', exam.seat],
        ]}
      />
      {exam.ticketNotice && <p className="notice written">{exam.ticketNotice}</p>}
    </>
  );
}

function Outcome(props: {
  result: NonNullable<Exam['result']>;
  name: string;
  issuer: string;
}): ReactNode {
  const { isAbsent, total, extraScore, fullMark, awardName, certificateNumber, publishTime } =
    props.result;
  const score =
    total === null
      ? '没有成绩'
      : `${total} 分（${extraScore ? `含附加分 ${extraScore}` : `满分 ${fullMark}`}）`;
  return (
    <>
      <Facts of={[['成绩', isAbsent ? '缺考' : score]]} />
      {awardName && (
        <section className="certificate" aria-label="获奖证书">
          <p>{props.name} 同学荣获</p>
          <strong>{awardName}</strong>
          <small>证书编号 {certificateNumber}</small>
          <small>
            {props.issuer} {dayIn(publishTime)}
          </small>
        </section>
      )}
    </>
  );
}

export function ExamsScreen({ home, child: { studentId, name } }: ScreenProps): ReactNode {
  return (
    <Screen title={`${name}的考试`} back={['home', studentId]}>
      <Loaded reading={useRead('exams', { studentId })}>
        {(exams) => (
          <Some whenNone="还没有报名考试">
            {exams.map((exam) => (
              <article key={exam.id} className="card">
                <div className="row">
                  <h3 className="grow">{exam.name}</h3>
                  {!exam.result && (
                    <span className="tag due">{exam.day < home.today ? '等待成绩' : '准考证'}</span>
                  )}
                </div>
                {exam.result ? (
                  <Outcome result={exam.result} name={name} issuer={home.organisationName} />
                ) : (
                  <Ticket exam={exam} name={name} />
                )}
              </article>
            ))}
          </Some>
        )}
      </Loaded>
    </Screen>
  );
}
