import { ScanOutlined } from '@ant-design/icons';
import { Alert, Button, Card, Flex, Input, Space, Tag, Typography, type InputRef } from 'antd';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { checkIn, presences } from '@shared/desk';
import { useRead } from '@kit/api';
import { Hint } from '@kit/display';
import { useIsTabActive, useOnReturnToTab } from '@kit/page';
import { StudentLink } from '@features/students';
import { DoorNoteLink } from './dialogs';
import { SlipControls } from './slips/SlipControls';
import { useSlips } from './slips/use-slips';
import { alertsOn, isAwaited, useDoor } from './use-door';

const UNDO_KEY = 'F2';

/** A scanner types wherever the focus is, and its Enter would press the button that was last clicked. */
function useStrayKeys(focusField: () => void): void {
  const isActive = useIsTabActive();
  const onKeyDown = useEffectEvent(
    ({ key, ctrlKey, metaKey, target }: globalThis.KeyboardEvent) => {
      const isTaken = (target as Element).closest(
        'input:not([type=radio]), textarea, [role=dialog], .lock-screen',
      );
      if (!isTaken && !ctrlKey && !metaKey && /^\w$/.test(key)) focusField();
    },
  );
  useEffect(() => {
    if (!isActive) return undefined;
    const listener = (event: globalThis.KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener, { capture: true });
    return () => window.removeEventListener('keydown', listener, { capture: true });
  }, [isActive]);
}

/** One field for a scanner or a clerk, and whoever it found. */
export function Door(): ReactNode {
  const slips = useSlips();
  const { keyword, outcome, undoable, scan, admit, undo } = useDoor(slips.issue);
  const [typed, setTyped] = useState('');
  const field = useRef<InputRef>(null);
  const focus = (): void => field.current?.focus();
  useOnReturnToTab(focus);
  useStrayKeys(focus);
  const visitors = useRead(checkIn.find, keyword ? { keyword } : null).current?.visitors ?? [];
  const awaited = visitors.flatMap((visitor) =>
    visitor.lessons.filter(isAwaited).map((lesson) => ({ visitor, lesson })),
  );
  const last = undoable.at(-1);

  function onKeyDown(event: KeyboardEvent): void {
    const chosen = event.altKey && awaited[Number(event.code.replace(/^(Digit|Numpad)/, '')) - 1];
    if (chosen) admit(chosen.visitor, chosen.lesson);
    else if (event.key === UNDO_KEY) undo();
    else if (event.key === 'Enter' && !event.nativeEvent.isComposing && typed.trim()) {
      scan(typed.trim());
      setTyped('');
    } else return;
    event.preventDefault();
  }

  return (
    <Card size="small">
      <div className="stack">
        <Input
          ref={field}
          autoFocus
          size="large"
          maxLength={50}
          aria-label="签到"
          placeholder="刷卡，或输入电话尾号、拼音首字母、姓名"
          prefix={<ScanOutlined aria-hidden />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={onKeyDown}
        />
        {outcome && <Alert showIcon className="door-outcome" {...outcome} />}
        {visitors.map((visitor) => (
          <section key={visitor.studentId} className="visitor">
            <Flex justify="space-between" align="baseline" gap={8}>
              <span>
                <strong>
                  <StudentLink id={visitor.studentId} name={visitor.name} />
                </strong>{' '}
                <Hint>
                  {visitor.isSibling
                    ? '兄弟姐妹'
                    : visitor.phone && `尾号 ${visitor.phone.slice(-4)}`}
                </Hint>
              </span>
              <DoorNoteLink studentId={visitor.studentId} name={visitor.name} />
            </Flex>
            {alertsOn(visitor).map((alert) => (
              <Typography.Text key={alert} strong type="danger">
                {alert}
              </Typography.Text>
            ))}
            {visitor.lessons.length === 0 && <Hint>今天没有课</Hint>}
            {visitor.lessons.map((lesson) => {
              const { id, beginTime, clazzName, classroomName, isGuest, presence, left, isLow } =
                lesson;
              const number = awaited.findIndex((one) => one.lesson === lesson) + 1;
              return (
                <Flex key={id} justify="space-between" align="center" gap={8}>
                  <span>
                    {beginTime} {clazzName} {classroomName} {isGuest && <Tag>补课</Tag>}
                    {presence === 'leave' && <Tag color="warning">请过假</Tag>}
                    <br />
                    <Typography.Text strong type={isLow ? 'danger' : undefined}>
                      {left.join('；') || '没有剩余的课时'}
                    </Typography.Text>
                  </span>
                  {number > 0 ? (
                    <Button
                      type="primary"
                      onClick={() => {
                        admit(visitor, lesson);
                        focus();
                      }}
                    >
                      {number < 10 && `${number} `}签到
                    </Button>
                  ) : (
                    <Space size={0}>
                      <Tag color="success">{presences[presence]}</Tag>
                      {lesson.arriveTime && (
                        <Button
                          type="link"
                          size="small"
                          onClick={() => {
                            undo({ studentId: visitor.studentId, id });
                            focus();
                          }}
                        >
                          撤销
                        </Button>
                      )}
                    </Space>
                  )}
                </Flex>
              );
            })}
          </section>
        ))}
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
