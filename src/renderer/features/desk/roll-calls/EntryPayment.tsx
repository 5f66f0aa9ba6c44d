import { DownOutlined, UpOutlined } from '@ant-design/icons';
import { Button, Radio, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { isBlank, limits } from '@shared/platform';
import { ONE_UNIT, unitsOf } from '@shared/teaching';
import { RollEntry } from '@shared/desk';
import { NumberInput, type Typed } from '@kit/controls';
import { describeDraws } from './describe-draws';
import type { DraftEntry, Marking } from './use-roll-draft';

const USUAL_UNITS = [0.5, 1, 1.5, 2];
const Units = unitsOf('扣课时数', limits.unitsPerLesson);
const BY_RULE = '';

interface Props {
  entry: DraftEntry;
  unitsPerLesson: number;
  isLocked: boolean;
  onChoose: (choice: Partial<Marking>) => void;
}

/** The one that staff chose; failing that the rule's, if that is known before saving. */
function payerOf({
  choices,
  payerId,
  draws,
  isRepriced,
}: DraftEntry): RollEntry['choices'][number] | undefined {
  const [only, another] = choices.filter(({ whyNot }) => !whyNot);
  if (isRepriced && !payerId) return another ? undefined : only;
  const wanted = payerId ?? draws[0]?.id;
  return choices.find(({ id }) => id === wanted);
}

function describe(entry: DraftEntry, units: number): string {
  if (!entry.isRepriced) return `${entry.isPaid ? '已扣' : '将扣'} ${describeDraws(entry.draws)}`;
  const payer = payerOf(entry);
  if (!payer) return `将按默认顺序扣${entry.units ? ` ${units} 课时` : ''}`;
  return `将扣 ${describeDraws([{ ...payer, lessonNumber: units }])}`;
}

/** What the child's lesson takes and from where. Of a class's own lessons there is nothing to say. */
export function EntryPayment(props: Props): ReactNode {
  const { entry, unitsPerLesson, isLocked } = props;
  const [isOpen, setIsOpen] = useState(false);
  const { choices, mark, usingMarks, whyUnpaid, isRepriced, studentName } = entry;
  const hasChoice = choices.some(({ kind, whyNot }) => kind !== 'class' && !whyNot);
  if (!usingMarks.includes(mark))
    return hasChoice && <small className="roll-payment">不扣课</small>;
  if (!hasChoice && !whyUnpaid) return null;

  const canCorrect = !isLocked && hasChoice && (choices.length > 1 || choices[0]?.kind === 'pack');
  return (
    <>
      <small className="roll-payment">
        {whyUnpaid && !isRepriced ? (
          <Typography.Text type="danger">{whyUnpaid}，这节记为未缴费</Typography.Text>
        ) : (
          describe(entry, entry.units ?? unitsPerLesson)
        )}
        {canCorrect && (
          <Button
            type="link"
            size="small"
            aria-label={`更改${studentName}的扣课`}
            aria-expanded={isOpen}
            icon={isOpen ? <UpOutlined aria-hidden /> : <DownOutlined aria-hidden />}
            iconPlacement="end"
            onClick={() => setIsOpen(!isOpen)}
          >
            {isOpen ? '收起' : '更改'}
          </Button>
        )}
      </small>
      {canCorrect && isOpen && <Corrections {...props} />}
    </>
  );
}

function Corrections(props: Props): ReactNode {
  const { entry, onChoose } = props;
  const { choices, payerId, studentName } = entry;
  const sources = choices.map(({ id, kind, name, whyNot }) => ({
    value: id,
    label: `${kind === 'class' ? '本班的课' : name}${whyNot ? `（${whyNot}）` : ''}`,
    disabled: Boolean(whyNot),
  }));
  return (
    <div className="roll-corrections">
      {choices.length > 1 && (
        <Radio.Group
          vertical
          aria-label={`${studentName}的扣课来源`}
          value={payerId ?? BY_RULE}
          options={[{ value: BY_RULE, label: '按默认顺序' }, ...sources]}
          onChange={({ target }) => onChoose({ payerId: (target.value as string) || null })}
        />
      )}
      {(payerOf(entry)?.kind ?? 'pack') === 'pack' && <UnitsChoice {...props} />}
    </div>
  );
}

function UnitsChoice({ entry, unitsPerLesson, onChoose }: Props): ReactNode {
  const units = entry.units ?? unitsPerLesson;
  const [typed, setTyped] = useState<Typed>();
  const fault = isBlank(typed) ? undefined : Units.safeParse(typed).error?.issues[0]?.message;
  const choose = (value: number): void =>
    onChoose({ units: value === unitsPerLesson ? null : value });

  function type(value: Typed): void {
    setTyped(value);
    const { data } = Units.safeParse(value);
    choose(data ? data / ONE_UNIT : unitsPerLesson);
  }

  return (
    <>
      <div className="roll-units">
        <Radio.Group
          aria-label={`${entry.studentName}扣的课时`}
          optionType="button"
          value={units}
          options={USUAL_UNITS}
          onChange={({ target }) => {
            setTyped(undefined);
            choose(target.value as number);
          }}
        />
        <NumberInput
          aria-label="其他课时数"
          inputMode="decimal"
          placeholder="其他"
          suffix="课时"
          status={fault ? 'error' : undefined}
          value={typed ?? (USUAL_UNITS.includes(units) ? '' : units)}
          onChange={type}
        />
      </div>
      {fault && (
        <Typography.Text type="danger">
          {fault}，仍按 {units} 课时扣
        </Typography.Text>
      )}
    </>
  );
}
