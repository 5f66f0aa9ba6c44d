import { ScanOutlined } from '@ant-design/icons';
import { Alert, Card, Input, type InputRef } from 'antd';
import { useRef, useState, type ReactNode, type Ref } from 'react';
import { Hint } from '@kit/display';
import { useOnReturnToTab } from '@kit/page';
import { awaitedIn, type Visit } from './found';
import { FoundCards } from './FoundCards';
import { SlipControls } from './slips/SlipControls';
import { useSlips } from './slips/use-slips';
import { useDoor } from './use-door';
import { UNDO_KEY, useDoorKeys } from './use-door-keys';

/** Apart from the rest, which a scanner's dozen keys would each redraw. */
function ScanField({
  ref,
  onScan,
}: {
  ref: Ref<InputRef>;
  onScan: (typed: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <Input
      ref={ref}
      autoFocus
      size="large"
      maxLength={50}
      aria-label="签到"
      placeholder="刷卡，或输入电话尾号、拼音首字母、姓名"
      prefix={<ScanOutlined aria-hidden />}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={({ key, nativeEvent }) => {
        if (key !== 'Enter' || nativeEvent.isComposing || !typed.trim()) return;
        onScan(typed.trim());
        setTyped('');
      }}
    />
  );
}

/** One field for a scanner or a clerk, and whoever it found. */
export function Door(): ReactNode {
  const slips = useSlips();
  const { found, outcome, last, scan, admit, undo } = useDoor(slips.issue);
  const field = useRef<InputRef>(null);
  const focus = (): void => field.current?.focus();
  useOnReturnToTab(focus);

  useDoorKeys({
    onStray: focus,
    onCard: scan,
    onUndo: undo,
    onNumber(number) {
      const chosen = found && awaitedIn(found)[number - 1];
      if (chosen) admit(chosen);
    },
  });

  const thenFocus = (act: (visit: Visit) => void) => (visit: Visit) => {
    act(visit);
    focus();
  };

  return (
    <Card size="small">
      <div className="stack">
        <ScanField ref={field} onScan={scan} />
        {outcome && <Alert showIcon className="door-outcome" {...outcome} />}
        {found && <FoundCards found={found} onAdmit={thenFocus(admit)} onUndo={thenFocus(undo)} />}
        <Hint>
          {last
            ? `签错了按 ${UNDO_KEY}，撤销${last.name}的签到`
            : '只找到一个孩子、他的课又快开始时，回车就会签到并扣课'}
        </Hint>
        <SlipControls slips={slips} />
      </div>
    </Card>
  );
}
