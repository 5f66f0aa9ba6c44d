import { Alert, Flex, Input, InputNumber, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { columnLetter, isRowCounter } from '@shared/platform';
import { repeatedCredits, valuations } from '@shared/money';
import {
  customOwnerOf,
  moves,
  MoveSheet,
  namesakeAnswers,
  sheetKinds,
  SheetSettings,
  type SheetKind,
} from '@shared/moving';
import { useCommand } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { AnswerAlike } from './AnswerAlike';
import { SheetRows } from './SheetRows';

interface Props {
  sheet: MoveSheet;
  source: NonNullable<MoveSheet['source']>;
  campuses: string[];
  otherSheets: MoveSheet[];
}

const CUSTOM = ' custom';
const LEFT_OUT = ' none';

const optionsOf = (labelled: Record<string, string>): { value: string; label: string }[] =>
  Object.entries(labelled).map(([value, label]) => ({ value, label }));

/** How one sheet is read: as what, column by column, and with which answers. */
export function SheetReading({ sheet, source, campuses, otherSheets }: Props): ReactNode {
  const [setSheet, removeSheet] = [useCommand(moves.setSheet), useCommand(moves.removeSheet)];
  // The survey takes a moment to follow, and a second change must build on the first.
  const [ahead, setAhead] = useState<{ of: SheetSettings; settings: SheetSettings }>();
  const settings = ahead?.of === source.settings ? ahead.settings : source.settings;
  const { kind, matching, customColumns } = settings;

  function set(changes: Partial<SheetSettings>): void {
    setAhead({ of: source.settings, settings: { ...settings, ...changes } });
    void setSheet({ sheetId: sheet.id, ...changes });
  }

  function read(column: number, input: string): void {
    const others = Object.entries(matching.columns).filter(
      ([other, at]) => other !== input && at !== column,
    );
    const columns = Object.fromEntries(
      [CUSTOM, LEFT_OUT].includes(input) ? others : [...others, [input, column]],
    );
    const custom = customColumns.filter((at) => at !== column);
    set({
      matching: { ...matching, columns },
      customColumns: input === CUSTOM ? [...custom, column] : custom,
    });
  }

  const inputAt = (column: number): string =>
    customColumns.includes(column)
      ? CUSTOM
      : (Object.keys(matching.columns).find((input) => matching.columns[input] === column) ??
        LEFT_OUT);
  const fieldOptions = [
    { value: LEFT_OUT, label: '不迁入' },
    ...(kind && customOwnerOf[kind] ? [{ value: CUSTOM, label: '存为自定义字段' }] : []),
    ...sheet.fields.map(({ input, title }) => ({ value: input, label: title })),
  ];
  const ask = (
    name: MoveSheet['asks'][number],
    question: string,
    options: Record<string, string>,
  ): ReactNode =>
    sheet.asks.includes(name) && (
      <label>
        {question}{' '}
        <Select
          size="small"
          placeholder="请选择"
          style={{ minWidth: 130 }}
          popupMatchSelectWidth={false}
          status={settings[name] ? undefined : 'error'}
          value={settings[name]}
          options={optionsOf(options)}
          onChange={(value) => set({ [name]: value })}
        />
      </label>
    );

  return (
    <div className="stack">
      <Flex wrap gap="8px 16px" align="center">
        <label>
          这张表是{' '}
          <Select
            size="small"
            style={{ width: 150 }}
            listHeight={400}
            value={kind ?? LEFT_OUT}
            options={optionsOf({ ...sheetKinds, [LEFT_OUT]: '不迁入' })}
            onChange={(value) => set({ kind: value === LEFT_OUT ? null : (value as SheetKind) })}
          />
        </label>
        <label title="没有表头就填 0">
          表头所在行{' '}
          <InputNumber
            size="small"
            min={0}
            max={9999}
            precision={0}
            style={{ width: 60 }}
            value={matching.headerRow}
            onChange={(row) => row !== null && set({ matching: { ...matching, headerRow: row } })}
          />
        </label>
        {ask('campus', '没填校区的算', Object.fromEntries(campuses.map((name) => [name, name])))}
        {sheet.asks.includes('className') && (
          <label>
            都在同一个班{' '}
            <Input
              size="small"
              style={{ width: 130 }}
              maxLength={50}
              placeholder="班级名称，可不填"
              defaultValue={settings.className}
              onBlur={({ target }) => set({ className: target.value })}
            />
          </label>
        )}
        {ask('valuation', '没有剩余金额的课时', valuations)}
        {ask('repeatedCredit', '一家几行写着同样的储值', repeatedCredits)}
        {ask('namesakes', '同名又没有电话和学号的几行是', namesakeAnswers)}
        <AnswerAlike settings={settings} others={otherSheets} />
        <ActionButton
          size="small"
          style={{ marginLeft: 'auto' }}
          onClick={() => removeSheet({ sheetId: sheet.id })}
        >
          移除这张表
        </ActionButton>
      </Flex>
      {!kind && !sheet.problem && (
        <Alert type="warning" showIcon title="这张表不会迁入。要迁入的话，请在上面选择" />
      )}
      <div className="move-columns">
        {source.outline.columns.map(({ index, heading, sample }) => (
          <label key={index} title={sample && `如 ${sample}`}>
            <span>
              {columnLetter(index)} {heading || sample}
            </span>
            <Select
              size="small"
              showSearch={{ optionFilterProp: 'label' }}
              aria-label={`${columnLetter(index)} 列读作`}
              disabled={!kind}
              popupMatchSelectWidth={false}
              status={
                inputAt(index) === LEFT_OUT && sample && !isRowCounter(heading)
                  ? 'warning'
                  : undefined
              }
              value={kind ? inputAt(index) : LEFT_OUT}
              options={fieldOptions}
              onChange={(input) => read(index, input)}
            />
          </label>
        ))}
      </div>
      {sheet.problem && <Alert type="error" showIcon title={sheet.problem} />}
      <SheetRows
        sheet={sheet}
        matchings={[matching]}
        onChange={(amended) => set({ matching: amended })}
      />
    </div>
  );
}
