import type { ReactNode } from 'react';
import { useRead, type Result } from '../calls';
import type { ScreenProps } from '../screens';
import { Some } from '../see/Some';
import { Confirm } from './Ask';
import { AskScreen, Offer } from './AskScreen';
import { SheetButton } from './Sheet';

type Choices = Result<'bookingChoices'>;

function Lessons({ isOffered, booked, lessons }: Choices): ReactNode {
  const isAtSeveral = new Set(lessons.map(({ schoolName }) => schoolName)).size > 1;
  return (
    <>
      {booked.length > 0 && <h2>约好的课</h2>}
      <Some first={3}>
        {booked.map(({ id: lessonId, when, clazzName, teacherName, mayCancel }) => (
          <Offer key={lessonId} title={when} facts={[clazzName, teacherName]}>
            {mayCancel && (
              <SheetButton sheet={<Confirm wish={{ kind: 'cancelBooking', lessonId }} />}>
                取消
              </SheetButton>
            )}
          </Offer>
        ))}
      </Some>
      <h2>可以约的课</h2>
      <Some
        first={6}
        whenNone={
          isOffered
            ? '四周内没有可以约的课。约课要用课时包或时段卡，单买一节请联系前台'
            : '约课请联系前台办理'
        }
      >
        {lessons.map(
          ({ id: lessonId, when, clazzName, teacherName, schoolName, freePlaces, whyNot }) => (
            <Offer
              key={lessonId}
              title={when}
              facts={[
                isAtSeveral && schoolName,
                clazzName,
                teacherName,
                whyNot ?? `余 ${freePlaces} 位`,
              ]}
            >
              {!whyNot && (
                <SheetButton sheet={<Confirm wish={{ kind: 'bookLesson', lessonId }} />}>
                  约课
                </SheetButton>
              )}
            </Offer>
          ),
        )}
      </Some>
    </>
  );
}

function Queues({ fullClasses }: Choices): ReactNode {
  const inOrder = [
    ...fullClasses.filter(({ turn }) => turn),
    ...fullClasses.filter(({ turn }) => !turn),
  ];
  return (
    <>
      {inOrder.length > 0 && <h2>已满的班，可以候补</h2>}
      <Some>
        {inOrder.map(
          ({ id: classId, className, schoolName, startClassTime, waitingCount, turn }) => (
            <Offer
              key={classId}
              title={className}
              facts={[
                schoolName,
                `${startClassTime} 开课`,
                turn ? `排在第 ${turn} 位` : `${waitingCount} 人在等`,
              ]}
            >
              <SheetButton
                sheet={<Confirm wish={{ kind: turn ? 'cancelWaiting' : 'joinWaiting', classId }} />}
              >
                {turn ? '取消候补' : '候补'}
              </SheetButton>
            </Offer>
          ),
        )}
      </Some>
    </>
  );
}

export function BookScreen({ child }: ScreenProps): ReactNode {
  return (
    <AskScreen
      title="约课与候补"
      child={child}
      kinds={['bookLesson', 'cancelBooking', 'joinWaiting', 'cancelWaiting']}
      reading={useRead('bookingChoices', { studentId: child.studentId })}
    >
      {(choices) => (
        <>
          <Lessons {...choices} />
          <Queues {...choices} />
        </>
      )}
    </AskScreen>
  );
}
