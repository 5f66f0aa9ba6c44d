import { Button, Typography } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import {
  CHOOSE_A_SEAT,
  seatName,
  SeatType,
  type Class,
  type Seat,
  type SeatPlan,
  type Spot,
} from '@shared/teaching';
import { feedback } from '@base/feedback';
import { ActionButton, Dialog } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { Legend } from './map/Legend';
import { SeatMap } from './map/SeatMap';
import { pickerScene } from './scenes';
import { usePlan } from './use-plan';
import './seats.css';

interface Props {
  title: string;
  target: Pick<Class, 'id' | 'seatTemplateId'>;
  /** Whose seat it is to be, if they are in the class already. */
  studentId?: string;
  firstChoiceId?: string;
  /** Buttons of the caller's own, before 取消. */
  extra?: ReactNode;
  onConfirm: (seat: Seat) => unknown;
  onClose: () => void;
}

function Choice({
  plan,
  studentId,
  firstChoiceId,
  extra,
  onConfirm,
  onClose,
}: Props & { plan: SeatPlan }): ReactNode {
  const own = plan.seats.find((seat) => studentId && seat.studentId === studentId);
  const [wantedId, setWantedId] = useState(firstChoiceId ?? own?.id);
  const isOpen = (seat: Seat): boolean => seat.type === SeatType.normal || seat === own;
  const wanted = plan.seats.find(({ id }) => id === wantedId);
  const chosen = wanted && isOpen(wanted) ? wanted : undefined;
  const scene = useMemo(
    () => pickerScene(plan, chosen?.id, studentId),
    [plan, chosen?.id, studentId],
  );
  const seatAt = ({ x, y }: Spot): Seat | undefined =>
    plan.seats.find((seat) => seat.x === x && seat.y === y);

  function describe(spot: Spot): string {
    const seat = seatAt(spot);
    if (!seat) return '过道';
    if (seat === chosen) return `${seatName(seat)}，已选`;
    const state =
      seat.type === SeatType.locked
        ? '维修中'
        : isOpen(seat)
          ? '可选'
          : (seat.studentName ?? '已有人');
    return `${seatName(seat)}，${state}`;
  }

  function toggle(spot: Spot): void {
    const seat = seatAt(spot);
    if (seat && isOpen(seat)) setWantedId(seat === chosen ? undefined : seat.id);
  }

  const confirm = (): unknown => (chosen ? onConfirm(chosen) : feedback.warning(CHOOSE_A_SEAT));

  return (
    <div
      className="seat-picker"
      onKeyDown={({ key, target }) =>
        key === 'Enter' && !(target instanceof HTMLButtonElement) && confirm()
      }
    >
      <Legend names={{ free: '可选', chosen: '已选', taken: '已有人', locked: '维修中' }} />
      <SeatMap
        scene={scene}
        start={chosen ?? plan.seats.find(isOpen)}
        describe={describe}
        onTap={toggle}
      />
      <div className="toolbar" style={{ margin: 0 }}>
        {wanted && !chosen && (
          <Typography.Text type="danger">{seatName(wanted)}刚被选走了，请另选一个</Typography.Text>
        )}
        {chosen && <Typography.Text strong>已选 {seatName(chosen)}</Typography.Text>}
        <Hint>滚轮或双指缩放，拖动平移；也可以用方向键、空格和 Enter</Hint>
        <div className="toolbar-actions">
          {extra}
          <Button onClick={onClose}>取消</Button>
          <ActionButton type="primary" onClick={confirm}>
            确认选座
          </ActionButton>
        </div>
      </div>
    </div>
  );
}

export function SeatPicker(props: Props): ReactNode {
  const { title, target, onClose } = props;
  const reading = usePlan(target.seatTemplateId, target.id);
  if (!reading.data && !reading.failure) return null;
  return (
    <Dialog title={title} width="min(1300px, 100% - 32px)" onClose={onClose}>
      <Loaded reading={reading}>{(plan) => <Choice {...props} plan={plan} />}</Loaded>
    </Dialog>
  );
}
