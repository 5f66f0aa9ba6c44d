import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Endpoint, InputOf, ResultOf } from '@shared/platform';
import { useRead } from '../../api/use-read';
import { useDebounced } from '../../hooks/use-debounced';
import type { ChoiceProps } from './selects';

const LOOK_UP_DELAY_MS = 800;

export interface Choice<Row> {
  value: string;
  label: string;
  /** Shown in the list in place of the label. */
  detail?: ReactNode;
  disabled?: boolean;
  row?: Row;
}

interface Props<E extends Endpoint, Row> extends Omit<ChoiceProps, 'value' | 'onChange'> {
  endpoint: E;
  /** Null when there is nothing to ask yet. */
  toInput: (keyword: string) => InputOf<E> | null;
  toChoices: (result: ResultOf<E>, keyword: string) => Choice<Row>[];
  value?: string | null;
  onChange?: (value: string | undefined) => void;
  onPick?: (choice: Choice<Row>, keyword: string) => void;
  /** The label of a value that was not picked here. */
  known?: ReactNode;
  delayMs?: number;
  whenNone?: string;
}

/** The best matches of a search on the server. */
export function SearchSelect<E extends Endpoint, Row>(props: Props<E, Row>): ReactNode {
  const {
    endpoint,
    toInput,
    toChoices,
    onChange,
    onPick,
    known,
    delayMs = LOOK_UP_DELAY_MS,
    whenNone = '没有匹配的结果',
    ...select
  } = props;
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<Choice<Row>>();
  const wanted = typed.trim();
  const settled = useDebounced(wanted, delayMs);
  const keyword = wanted && settled;
  const input = toInput(keyword);
  const { current, failure } = useRead(endpoint, input);

  // Nothing is offered until the answer is for what was typed: a quick Enter must not pick a stranger.
  const isPending = keyword !== wanted || (input !== null && current === undefined);
  const choices = isPending || !input || current === undefined ? [] : toChoices(current, keyword);

  return (
    <Select<string | null, Choice<Row>>
      {...(select as object)}
      showSearch={{ filterOption: false, onSearch: setTyped }}
      options={choices}
      optionRender={({ data }) => data.detail ?? data.label}
      labelRender={({ value }) => (picked?.value === value ? picked.label : known)}
      notFoundContent={failure?.message ?? (isPending ? '正在查找…' : whenNone)}
      onOpenChange={(isOpen) => isOpen || setTyped('')}
      onChange={(value) => onChange?.(value ?? undefined)}
      onSelect={(_value, choice) => {
        setPicked(choice);
        onPick?.(choice, keyword);
      }}
    />
  );
}
