import { SearchOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useEffect, useEffectEvent, useState, type CSSProperties, type ReactNode } from 'react';
import { INSTANT_SEARCH_MS, useDebounced } from '../hooks/use-debounced';
import { CHARACTER_PX, FilterControl, type Filter } from './FilterControl';
import type { List } from './use-list';

interface Props {
  list: List<unknown>;
  /** What the search box finds. Without it there is none. */
  search?: string;
  filters?: Filter[];
  /** The list's own buttons. */
  children?: ReactNode;
}

const SEARCH_ICONS_PX = 64;

/** The box gives way before the bar wraps, but never so far as to cut its hint. */
function searchBoxSize(hint: string): CSSProperties {
  const needed = hint.length * CHARACTER_PX + SEARCH_ICONS_PX;
  return { flex: `1 1 ${needed}px`, maxWidth: Math.max(needed, 270) };
}

/** Every change applies at once, and Enter asks the server again. */
export function FilterBar({ list, search, filters = [], children }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [resetCount, setResetCount] = useState(list.resetCount);
  if (resetCount !== list.resetCount) {
    setResetCount(list.resetCount);
    setTyped('');
  }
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
      {search && <Button onClick={list.resetFilters}>重置</Button>}
      <div className="toolbar-actions">{children}</div>
    </div>
  );
}
