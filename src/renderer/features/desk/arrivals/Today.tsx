import { Card } from 'antd';
import { useState, type ReactNode } from 'react';
import { MINUTE_MS } from '@shared/platform';
import { checkIn } from '@shared/desk';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { CampusSwitch } from '@kit/controls';
import { Loaded } from '@kit/display';
import { useInterval } from '@kit/hooks';
import { useIsTabActive } from '@kit/page';
import { Board } from './Board';
import { Door } from './Door';
import './arrivals.css';

export default function Today(): ReactNode {
  const { campusId, campuses } = useSession();
  const [schoolId = campusId ?? campuses[0]?.id, setSchoolId] = useState<string>();
  const board = useRead(checkIn.board, { schoolId });
  // Children go from expected to missing by the clock alone.
  useInterval(board.refetch, useIsTabActive() ? MINUTE_MS : null);
  return (
    <div className="today">
      <Door />
      <Card size="small">
        <Loaded reading={board}>
          {(lessons) => (
            <Board lessons={lessons}>
              <CampusSwitch style={{ width: 130 }} value={schoolId} onChange={setSchoolId} />
            </Board>
          )}
        </Loaded>
      </Card>
    </div>
  );
}
