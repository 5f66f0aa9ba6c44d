import { ScanOutlined } from '@ant-design/icons';
import { Alert, Button, Result, type ResultProps } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { timestampOf } from '@shared/platform';
import { checkIn } from '@shared/desk';
import { useCommand } from '@kit/api';
import { useSlips } from './slips/use-slips';
import { play } from './sounds';
import './kiosk.css';

/** Then the next family finds nothing of the last. */
const SHOWN_MS = 5000;

type Shown = Pick<ResultProps, 'status' | 'title' | 'subTitle'>;

/** Shown in place of the lock screen. Leaving it leads there, and so takes a password. */
export default function Kiosk({ onLeave }: { onLeave: () => void }): ReactNode {
  const scan = useCommand(checkIn.kiosk, { quiet: true });
  const slips = useSlips();
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState<Shown>();
  useEffect(() => {
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  async function admit(): Promise<void> {
    setTyped('');
    const answer = await scan({ cardNo: typed });
    play(answer.failure ? 'wrong' : 'welcome');
    if (answer.failure) return setShown({ status: 'error', title: answer.failure.message });
    const { name, isRepeat, beginTime, clazzName, classroomName } = answer.result;
    if (!isRepeat) slips.issue({ ...answer.result, arriveTime: timestampOf(Date.now()) });
    const subTitle = [beginTime, clazzName, classroomName].filter(Boolean).join('　');
    setShown({
      status: 'success',
      title: `${name}，${isRepeat ? '已经签过到了' : '签到成功'}`,
      subTitle,
    });
  }

  return (
    <main className="kiosk">
      <Result icon={shown ? undefined : <ScanOutlined />} title="请刷签到卡" {...shown} />
      {slips.unprinted.length > 0 && (
        <Alert
          type="warning"
          title={`有 ${slips.unprinted.length} 张小票没有打出来，请告诉老师。签到不受影响`}
          action={<Button onClick={slips.retry}>重新打印</Button>}
        />
      )}
      <input
        autoFocus
        type="password"
        inputMode="none"
        autoComplete="off"
        aria-label="签到卡"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={({ target }) => target.focus()}
        onKeyDown={({ key }) => key === 'Enter' && typed && void admit()}
      />
      <Button type="text" onClick={onLeave}>
        老师退出
      </Button>
    </main>
  );
}
