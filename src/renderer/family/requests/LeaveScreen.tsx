import type { ReactNode } from 'react';
import { Empty, Loaded } from '@phone';
import { useRead, type Result } from '../calls';
import type { ScreenProps } from '../screens';
import { Some } from '../see/Some';
import { Confirm } from './Ask';
import { AskScreen, Offer, OnArrival } from './AskScreen';
import { Sheet, SheetButton, useCounter } from './Sheet';

type Choices = Result<'leaveChoices'>;
type Absence = Choices['absences'][number];

const leaveFrom = (lessonId: string): ReactNode => (
  <Confirm wish={{ kind: 'takeLeave', lessonId }} noteLabel="请假原因" />
);

function MakeUps({ absenceId }: { absenceId: string }): ReactNode {
  const reading = useRead('makeUpChoices', { studentId: useCounter().studentId, absenceId });
  return (
    <Sheet title="选一节补课">
      <Loaded reading={reading}>
        {(lessons) => (
          <Some whenNone="这门课近期没有别的课可以补，请联系前台安排">
            {lessons.map(({ id: lessonId, when, clazzName, teacherName, freePlaces }) => (
              <Offer
                key={lessonId}
                title={when}
                facts={[clazzName, teacherName, freePlaces > 0 && `余 ${freePlaces} 位`]}
              >
                {freePlaces > 0 ? (
                  <SheetButton
                    sheet={<Confirm wish={{ kind: 'bookMakeUp', absenceId, lessonId }} />}
                  >
                    约这节
                  </SheetButton>
                ) : (
                  <span className="tag">已满</span>
                )}
              </Offer>
            ))}
          </Some>
        )}
      </Loaded>
    </Sheet>
  );
}

function AbsenceCard({ absence, choices }: { absence: Absence; choices: Choices }): ReactNode {
  const { id: absenceId, when, clazzName, kind, state, makeUp, mayCancel, mayMakeUp } = absence;
  const { isOffered, offersMakeUp } = choices;
  const label = kind === 'leave' ? '已请假' : '缺勤';
  return (
    <article className="card">
      <div className="row">
        <div className="grow">
          <h3>{when}</h3>
          <small>{clazzName}</small>
        </div>
        {state === 'madeUp' ? (
          <span className="tag good">已补课</span>
        ) : (
          <span className="tag due">{label}</span>
        )}
      </div>
      {makeUp && <p className="praise">补课：{makeUp}</p>}
      <div className="actions ask-actions">
        {isOffered && mayCancel && (
          <SheetButton sheet={<Confirm wish={{ kind: 'cancelLeave', absenceId }} />}>
            销假
          </SheetButton>
        )}
        {offersMakeUp && makeUp && (
          <SheetButton sheet={<Confirm wish={{ kind: 'cancelMakeUp', absenceId }} />}>
            取消补课
          </SheetButton>
        )}
        {offersMakeUp && mayMakeUp && (
          <SheetButton isMain={!makeUp} sheet={<MakeUps absenceId={absenceId} />}>
            {makeUp ? '改约' : '约补课'}
          </SheetButton>
        )}
      </div>
    </article>
  );
}

function Leaves({ choices, askedId }: { choices: Choices; askedId?: string }): ReactNode {
  const { isOffered, noticeHours, lessons, absences } = choices;
  const isKnown =
    absences.some(({ lessonId }) => lessonId === askedId) ||
    lessons.some(({ id, isAsked }) => id === askedId && isAsked);
  return (
    <>
      <OnArrival sheet={askedId && !isKnown && leaveFrom(askedId)} />
      {absences.length > 0 && <h2>请假和缺勤的课</h2>}
      <Some first={3}>
        {absences.map((absence) => (
          <AbsenceCard key={absence.id} absence={absence} choices={choices} />
        ))}
      </Some>
      {isOffered ? (
        <>
          <h2>要请哪节课的假{noticeHours > 0 && `（请提前 ${noticeHours} 小时）`}</h2>
          <Some whenNone="没有排好的课">
            {lessons.map(({ id, when, clazzName, teacherName, isAsked }) => (
              <Offer key={id} title={when} facts={[clazzName, teacherName]}>
                {isAsked ? (
                  <span className="tag due">等前台答复</span>
                ) : (
                  <SheetButton sheet={leaveFrom(id)}>请假</SheetButton>
                )}
              </Offer>
            ))}
          </Some>
        </>
      ) : (
        <Empty>请假请联系前台办理</Empty>
      )}
    </>
  );
}

export function LeaveScreen({ child, ids: [askedId] }: ScreenProps): ReactNode {
  return (
    <AskScreen
      title="请假与补课"
      child={child}
      kinds={['takeLeave', 'cancelLeave', 'bookMakeUp', 'cancelMakeUp']}
      reading={useRead('leaveChoices', { studentId: child.studentId })}
    >
      {(choices) => <Leaves choices={choices} askedId={askedId} />}
    </AskScreen>
  );
}
