import {
  ArrowLeftOutlined,
  FullscreenExitOutlined,
  FullscreenOutlined,
  RedoOutlined,
  UndoOutlined,
} from '@ant-design/icons';
import { Alert, Button, Card, Flex, Input } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { isSame } from '@shared/platform';
import {
  emptyGrid,
  gridOf,
  indexOf,
  LAYOUT_IN_USE,
  MAX_LAYOUT_NAME,
  seats,
  seatsOf,
  SeatType,
  toggleBox,
  type SeatGrid,
  type SeatPlan,
} from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { confirmDiscard, feedback } from '@base/feedback';
import { useSession } from '@base/login/session';
import { ActionButton, CampusSelect } from '@kit/controls';
import { Loaded } from '@kit/display';
import { CatchUp, CommandForm, Field, useCommandForm, type Values } from '@kit/form';
import { useCloseOwnTab, useTabTitle, useUnsaved } from '@kit/page';
import { GridSteps, onShortcut, Step } from './GridSteps';
import { Legend } from './map/Legend';
import { SeatMap } from './map/SeatMap';
import { editorScene } from './scenes';
import { useHistory } from './use-history';
import { usePlan } from './use-plan';
import './seats.css';

const FIRST_SIZE = { width: 8, height: 6 };
const cellNames = {
  empty: '空位',
  normal: '普通座位',
  locked: '锁定座位',
  left: '联排座',
  right: '联排座',
};

const copyName = (name: string): string =>
  `${name.slice(0, MAX_LAYOUT_NAME - 2).replace(/[\ud800-\udbff]$/, '')}副本`;

const storedOf = (plan: SeatPlan | undefined): Values & { grid: SeatGrid } => ({
  version: plan?.version,
  templateName: plan?.templateName,
  schoolId: plan?.schoolId,
  grid: plan ? gridOf(plan) : emptyGrid(FIRST_SIZE),
});

function Editor({
  plan,
  startsAsCopy = false,
}: {
  plan?: SeatPlan;
  startsAsCopy?: boolean;
}): ReactNode {
  const latest = useMemo(() => storedOf(plan), [plan]);
  const [first] = useState(latest.grid);
  const [base, setBase] = useState<Values>(latest);
  const history = useHistory(first);
  const { present: grid, set, undo, redo } = history;
  const [isCopy, setIsCopy] = useState(startsAsCopy);
  const [isInUse, setIsInUse] = useState(false);
  const [isFull, setIsFull] = useState(false);
  const leave = useCloseOwnTab();
  const { campusId } = useSession();
  useTabTitle(plan && !isCopy ? plan.templateName : '新座位布局');

  const drawn = seatsOf(grid);
  const state = useCommandForm<typeof seats.save, Values>({
    endpoint: seats.save,
    initialValues: {
      templateName: plan && (isCopy ? copyName(plan.templateName) : plan.templateName),
      schoolId: plan?.schoolId ?? campusId,
      version: plan?.version,
    },
    toInput: ({ version, ...values }) => ({
      ...values,
      ...(plan && !isCopy && { templateId: plan.id, version }),
      width: grid.width,
      height: grid.height,
      seats: drawn,
    }),
    confirmFirst: () =>
      feedback.confirm({ title: '确定完成吗?', content: `将保存 ${drawn.length} 个座位。` }),
    onDone: () => leave(paths.seatList),
    onFailure: ({ message }) => setIsInUse(message === LAYOUT_IN_USE),
  });
  const isRedrawn = !isSame(grid, base['grid']);
  const isDrawnTwice = isRedrawn && !isSame(first, base['grid']);
  const obstacle = isInUse ? LAYOUT_IN_USE : isDrawnTwice && '保存会替换同事画的座位';
  useUnsaved(isRedrawn);
  const scene = useMemo(() => editorScene(grid), [grid]);
  const lockedCount = drawn.filter(({ type }) => type === SeatType.locked).length;

  function makeCopy(): void {
    const name = String(state.form.getFieldValue('templateName'));
    if (name === plan?.templateName) state.form.setFieldValue('templateName', copyName(name));
    setIsCopy(true);
  }

  async function goBack(): Promise<void> {
    if (!(isRedrawn || state.isDirty) || (await confirmDiscard('返回'))) leave(paths.seatList);
  }

  return (
    <Card
      size="small"
      className={isFull ? 'seat-editor full' : 'seat-editor'}
      onKeyDown={(event) => onShortcut(event, history)}
    >
      <Flex vertical gap={8} flex={1} style={{ minWidth: 0 }}>
        <div className="toolbar" style={{ margin: 0 }}>
          <ActionButton icon={<ArrowLeftOutlined />} onClick={goBack}>
            返回
          </ActionButton>
          <Button
            icon={<UndoOutlined />}
            aria-label="撤销"
            title="撤销（Ctrl+Z）"
            disabled={!undo}
            onClick={undo}
          />
          <Button
            icon={<RedoOutlined />}
            aria-label="重做"
            title="重做（Ctrl+Y）"
            disabled={!redo}
            onClick={redo}
          />
          <strong aria-live="polite">
            {drawn.length - lockedCount} 个可选座位{lockedCount > 0 && `，${lockedCount} 个锁定`}
          </strong>
          <div className="toolbar-actions">
            <Legend names={{ free: '座位', locked: '锁定', vacant: '过道' }} />
            <ActionButton
              icon={isFull ? <FullscreenExitOutlined /> : <FullscreenOutlined />}
              onClick={() => setIsFull(!isFull)}
            >
              {isFull ? '退出全屏' : '全屏'}
            </ActionButton>
          </div>
        </div>
        {plan && !isCopy && (
          <CatchUp
            recordId={plan.id}
            base={base}
            latest={latest}
            form={state.form}
            held={{ grid: history }}
            onCaughtUp={setBase}
          />
        )}
        {obstacle && !isCopy && (
          <Alert
            type="warning"
            showIcon
            title={`${obstacle}。可以把现在的样子存为一个新布局。`}
            action={
              <Button size="small" onClick={makeCopy}>
                改存为副本
              </Button>
            }
          />
        )}
        <SeatMap
          scene={scene}
          describe={(spot) =>
            `第 ${spot.y} 行第 ${spot.x} 格，${cellNames[grid.cells[indexOf(grid, spot)] ?? 'empty']}`
          }
          onTap={(spot) => set(toggleBox(grid, spot, spot))}
          onBox={(from, to) => set(toggleBox(grid, from, to))}
        />
      </Flex>

      <CommandForm state={state}>
        <ol className="seat-steps">
          <GridSteps history={history} />
          <Step title="布局名称">
            <Field name="templateName">
              <Input aria-label="布局名称" placeholder={`最多 ${MAX_LAYOUT_NAME} 个字`} />
            </Field>
          </Step>
          <Step title="校区">
            <Field name="schoolId">
              <CampusSelect aria-label="校区" placeholder="请选择校区" />
            </Field>
          </Step>
          <Step title="完成">
            <Flex gap={8}>
              <ActionButton
                danger
                block
                confirm={{ question: '确定重置座位吗?', subject: '所有座位都会清空。' }}
                onClick={() => set(emptyGrid(grid))}
              >
                重置座位
              </ActionButton>
              <Button type="primary" block htmlType="submit" loading={state.isBusy}>
                确认完成
              </Button>
            </Flex>
          </Step>
        </ol>
      </CommandForm>
    </Card>
  );
}

export default function SeatEditor(): ReactNode {
  const [query] = useSearchParams();
  const id = query.get('templateId');
  const reading = usePlan(id);
  if (!id) return <Editor />;
  return (
    <Loaded reading={reading}>
      {(plan) => <Editor plan={plan} startsAsCopy={query.has('copy')} />}
    </Loaded>
  );
}
