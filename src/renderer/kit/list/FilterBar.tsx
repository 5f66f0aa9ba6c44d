import { SearchOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useEffect, useEffectEvent, useState, type CSSProperties, type ReactNode } from 'react';
import type { Labels } from '@shared/platform';
import { PeriodPicker } from '../controls/inputs/PeriodPicker';
import { CampusSwitch, CodeSelect, DictSelect } from '../controls/inputs/selects';
import { INSTANT_SEARCH_MS, useDebounced } from '../hooks/use-debounced';
import type { List } from './use-list';

export type Filter =
  | { kind: 'campus' }
  /** `whenBlank` says what the list shows with nothing chosen, if that is not everything. */
  | { kind: 'code'; field: string; label: string; known: Labels; whenBlank?: string }
  | { kind: 'dictionary'; field: string; label: string; code: string }
  /** Finds the rows whose field contains what is typed. */
  | { kind: 'text'; field: string; label: string }
  | { kind: 'dates'; field: string; label: string }
  /** A control of the screen's own. */
  | { kind: 'own'; field: string; render: (list: List<unknown>) => ReactNode };

interface Props {
  list: List<unknown>;
  /** What the search box finds. Without it there is none. */
  search?: string;
  filters?: Filter[];
  /** The list's own buttons. */
  children?: ReactNode;
}

const CHARACTER_PX = 14;
const SEARCH_ICONS_PX = 64;

/** The box gives way before the bar wraps, but never so far as to cut its hint. */
function searchBoxSize(hint: string): CSSProperties {
  const needed = hint.length * CHARACTER_PX + SEARCH_ICONS_PX;
  return { flex: `1 1 ${needed}px`, maxWidth: Math.max(needed, 270) };
}

/** Every change applies at once, and Enter asks the server again. */
export function FilterBar({ list, search, filters = [], children }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const keyword = useDebounced(typed.trim(), INSTANT_SEARCH_MS);
  const applyKeyword = (text: string): void => {
    if ((list.filters['keyword'] ?? '') !== text) list.setFilters({ keyword: text || undefined });
  };
  const onSettled = useEffectEvent(applyKeyword);
  useEffect(() => onSettled(keyword), [keyword]);

  function query(): void {
    applyKeyword(typed.trim());
    list.refetch();
  }

  function reset(): void {
    setTyped('');
    list.resetFilters();
  }

  return (
    <div className="toolbar">
      {search && (
        <Input
          type="search"
          autoFocus
          allowClear
          maxLength={50}
          aria-label="搜索"
          placeholder={search}
          title={search}
          prefix={<SearchOutlined aria-hidden />}
          style={searchBoxSize(search)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onPressEnter={query}
        />
      )}
      {filters.map((filter) => (
        <FilterControl
          key={'field' in filter ? filter.field : filter.kind}
          filter={filter}
          list={list}
        />
      ))}
      {search && <Button onClick={query}>查询</Button>}
      {search && <Button onClick={reset}>重置</Button>}
      <div className="toolbar-actions">{children}</div>
    </div>
  );
}

function FilterControl({ filter, list }: { filter: Filter; list: List<unknown> }): ReactNode {
  const choice = (
    field: string,
    label: string,
    width: number,
    whenBlank = `全部${label}`,
  ): object => ({
    allowClear: true,
    'aria-label': label,
    placeholder: whenBlank,
    style: { width },
    value: list.filters[field],
    onChange: (value?: string | number) => list.setFilters({ [field]: value }),
  });

  if (filter.kind === 'campus') return <CampusSwitch {...choice('schoolId', '校区', 120)} />;
  if (filter.kind === 'own') return filter.render(list);
  const { field, label } = filter;
  if (filter.kind === 'text')
    return (
      <Input
        allowClear
        maxLength={40}
        aria-label={label}
        placeholder={label}
        style={{ width: 120 }}
        value={String(list.filters[field] ?? '').slice(1, -1)}
        onChange={({ target: { value } }) =>
          list.setFilters({ [field]: value.trim() ? `*${value}*` : undefined })
        }
      />
    );
  if (filter.kind === 'code')
    return (
      <CodeSelect
        known={filter.known}
        {...choice(field, label, label.length * CHARACTER_PX + 76, filter.whenBlank)}
      />
    );
  if (filter.kind === 'dictionary')
    return (
      <DictSelect code={filter.code} {...choice(field, label, label.length * CHARACTER_PX + 76)} />
    );

  const [begin, end] = [`${field}_begin`, `${field}_end`];
  return (
    <PeriodPicker
      label={label}
      value={{ from: list.filters[begin], to: list.filters[end] }}
      onChange={({ from, to }) => list.setFilters({ [begin]: from, [end]: to })}
    />
  );
}
