import { Card, Space } from 'antd';
import { useState, type ReactNode } from 'react';
import { MINUTE_MS } from '@shared/platform';
import { checkIn } from '@shared/desk';
import { feedback } from '@base/feedback';
import { lockAsKiosk } from '@base/login/lock';
import { useSession } from '@base/login/session';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, CampusSwitch } from '@kit/controls';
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
              <Space>
                <CampusSwitch style={{ width: 130 }} value={schoolId} onChange={setSchoolId} />
                <KioskButton />
              </Space>
            </Board>
          )}
        </Loaded>
      </Card>
    </div>
  );
}

function KioskButton(): ReactNode {
  const start = useCommand(checkIn.startKiosk, { quiet: true });
  async function begin(): Promise<void> {
    const { failure } = await start({});
    if (failure) feedback.error(failure.message);
    else lockAsKiosk();
  }
  const confirm = {
    question: '把这块屏幕交给孩子自己刷卡？',
    subject: '它只能刷卡签到，不显示余额和电话。要退出，须输入密码。',
  };
  return (
    <ActionButton confirm={confirm} onClick={begin}>
      自助签到
    </ActionButton>
  );
}
