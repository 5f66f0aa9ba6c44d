import { LeftOutlined, PrinterOutlined, RightOutlined, UndoOutlined } from '@ant-design/icons';
import { Button, Card, Checkbox, Empty, Segmented, Space, Typography } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { addDays } from '@shared/platform';
import { daysFrom, weekAround } from '@shared/teaching';
import { board, campusHours } from '@shared/planning';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { ActionButton, CampusSwitch, DialogButton, useCan } from '@kit/controls';
import { Failed, Loading } from '@kit/display';
import { chord, useToday } from '@kit/hooks';
import { PrintButton } from '@kit/print';
import { CampusHoursDialog } from '../hours/CampusHoursDialog';
import { boardDocument } from './campus/board-document';
import { useMoves } from './campus/use-moves';
import { boardOf } from './campus/week-board';
import { WeekGrid } from './campus/WeekGrid';
import { BySwitch, type By } from './lanes';

const SPANS = {
  day: { label: '日', unit: '天', step: 1 },
  weekend: { label: '周末', unit: '周', step: 7 },
  week: { label: '周', unit: '周', step: 7 },
};
type Span = keyof typeof SPANS;

function daysOf(span: Span, day: string): string[] {
  const { first, last } = weekAround(day);
  return span === 'day' ? [day] : daysFrom(span === 'week' ? first : addDays(last, -1), last);
}

export default function CampusBoard(): ReactNode {
  const { campuses, campusId } = useSession();
  const today = useToday();
  const [schoolId, setSchoolId] = useState(campusId ?? campuses[0]?.id);
  const [day, setDay] = useState(today);
  const [span, setSpan] = useState<Span>('week');
  const [by, setBy] = useState<By>('classroom');
  const [withRest, setWithRest] = useState(false);
  const canMove = useCan(board.move.access);
  const moves = useMoves();

  const startDate = weekAround(day).first;
  const {
    current: week,
    failure,
    refetch,
  } = useRead(board.week, schoolId ? { schoolId, startDate } : null);
  const days = useMemo(() => daysOf(span, day), [span, day]);
  const drawn = useMemo(() => week && boardOf(week, days, by, today), [week, days, by, today]);
  const dates = [...new Set([days[0], days.at(-1)])].join(' 至 ');
  const { unit, step } = SPANS[span];
  const campus = campuses.find(({ id }) => id === schoolId);

  function content(): ReactNode {
    if (!campus) return <Empty description="还没有校区" />;
    if (!week || !drawn)
      return failure ? <Failed failure={failure} onRetry={refetch} /> : <Loading />;
    if (drawn.lanes.length === 0)
      return <Empty description={`该校区还没有${by === 'teacher' ? '教师' : '教室'}`} />;
    return <WeekGrid week={week} drawn={drawn} by={by} withRest={withRest} moves={moves} />;
  }

  return (
    <Card size="small">
      <div className="toolbar">
        <Space.Compact>
          <Button
            aria-label={`上一${unit}`}
            icon={<LeftOutlined />}
            onClick={() => setDay(addDays(day, -step))}
          />
          <Button onClick={() => setDay(today)}>今天</Button>
          <Button
            aria-label={`下一${unit}`}
            icon={<RightOutlined />}
            onClick={() => setDay(addDays(day, step))}
          />
        </Space.Compact>
        <Typography.Text strong aria-live="polite">
          {dates}
        </Typography.Text>
        <Segmented<Span>
          value={span}
          options={Object.entries(SPANS).map(([value, { label }]) => ({
            value: value as Span,
            label,
          }))}
          onChange={setSpan}
        />
        <BySwitch value={by} onChange={setBy} />
        <CampusSwitch value={schoolId} onChange={setSchoolId} />
        <div className="toolbar-actions">
          {canMove && (
            <Checkbox checked={withRest} onChange={({ target }) => setWithRest(target.checked)}>
              连同之后每周
            </Checkbox>
          )}
          <ActionButton
            access={board.undo.access}
            icon={<UndoOutlined />}
            title={moves.latest && `${moves.latest}（${chord('Z')}）`}
            disabled={!moves.latest}
            onClick={moves.undo}
          >
            撤销
          </ActionButton>
          {campus && (
            <DialogButton
              access={campusHours.save.access}
              dialog={<CampusHoursDialog schoolId={campus.id} />}
            >
              开放时间
            </DialogButton>
          )}
          {drawn && (
            <PrintButton
              icon={<PrinterOutlined />}
              heading="打印校区课表"
              obstacle={drawn.tiles.length === 0 ? '这些日子没有课' : undefined}
              prepare={() => boardDocument(`${campus?.departName} 课表 ${dates}`, drawn)}
            >
              打印
            </PrintButton>
          )}
        </div>
      </div>
      {content()}
    </Card>
  );
}
