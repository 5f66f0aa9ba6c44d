import type { ReactNode } from 'react';
import { Empty } from '@phone';
import { useRead, type Result } from '../calls';
import type { ScreenProps } from '../screens';
import { Confirm } from './Ask';
import { AskScreen } from './AskScreen';
import { useCounter } from './Sheet';

type Room = Result<'seatChoices'>['classes'][number];

const STATES = { free: '可选', own: '孩子的座位', taken: '不可选' };

function SeatMap({ room, isOffered }: { room: Room; isOffered: boolean }): ReactNode {
  const { open } = useCounter();
  const { id: classId, className, classroomName, seats } = room;
  const [left, top] = [Math.min(...seats.map(({ x }) => x)), Math.min(...seats.map(({ y }) => y))];
  return (
    <section className="card" aria-label={className}>
      <div className="row">
        <h3 className="grow">{className}</h3>
        <span className="tag">
          {seats.find(({ state }) => state === 'own')?.name ?? '还没选座'}
        </span>
      </div>
      <p className="ask-platform">{classroomName} 讲台</p>
      <div className="ask-seats">
        {seats.map(({ id: seatId, x, y, name, state }) => (
          <button
            key={seatId}
            className={state}
            style={{ gridColumn: x - left + 1, gridRow: y - top + 1 }}
            aria-label={`${name}，${STATES[state]}`}
            disabled={state !== 'free' || !isOffered}
            onClick={() => open(<Confirm wish={{ kind: 'chooseSeat', classId, seatId }} />)}
          >
            {name.replace('排', '-').replace('座', '')}
          </button>
        ))}
      </div>
      <small>{isOffered ? '点浅蓝色的空位选座，绿色是孩子现在的座位' : '换座请联系前台办理'}</small>
    </section>
  );
}

export function SeatScreen({ child }: ScreenProps): ReactNode {
  const reading = useRead('seatChoices', { studentId: child.studentId });
  return (
    <AskScreen title="选座" child={child} kinds={['chooseSeat']} reading={reading}>
      {({ isOffered, classes }) =>
        classes.length === 0 ? (
          <Empty>孩子现在的班级不用选座</Empty>
        ) : (
          classes.map((room) => <SeatMap key={room.id} room={room} isOffered={isOffered} />)
        )
      }
    </AskScreen>
  );
}
