import { SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { lazy, Suspense, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { KEYWORD_LENGTH } from '@shared/platform';
import { finder, FOUND_OF_A_KIND } from '@shared/overview';
import { AS_LEFT } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { Overlays } from '@kit/display';
import { INSTANT_SEARCH_MS, useDebounced, useReturnFocus } from '@kit/hooks';
import { ReceiptDialog } from '@features/money';
import { groupsOf, type Result, type ResultGroup, type Voucher } from './results';

const voucherDialogs = {
  receipt: ReceiptDialog,
  refund: lazy(() => import('@features/money/refunds/RefundSlipDialog')),
};

const Glance = lazy(() => import('./glance/Glance'));

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Nothing is offered until the answer is for what was typed: a quick Enter must not open a stranger. */
function useGroups(wanted: string): { groups: ResultGroup[]; whenNone: string } {
  const keyword = useDebounced(wanted, INSTANT_SEARCH_MS);
  const input = wanted && keyword === wanted ? { keyword } : null;
  const { current, failure } = useRead(finder.search, input, { uncached: true });
  if (!wanted) return { groups: [], whenNone: '可以找学员、意向学员、班级、收据、退费单和页面' };
  if (!input || !current) return { groups: [], whenNone: failure?.message ?? '正在查找…' };
  return { groups: groupsOf(current), whenNone: `没有找到“${wanted}”，换个写法或少输几个字试试` };
}

function keepInView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

/** It opens over the results and leads back to them. */
function FoundVoucher({ kind, ...dialog }: Voucher & { onClose: () => void }): ReactNode {
  const VoucherDialog = voucherDialogs[kind];
  useReturnFocus();
  return (
    <Suspense>
      <VoucherDialog {...dialog} />
    </Suspense>
  );
}

export function SearchPanel({ onLeave }: { onLeave: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [position, setPosition] = useState(0);
  const { groups, whenNone } = useGroups(typed.trim());
  const results = groups.flatMap((group) => group.results);
  const active = results[position] ?? results[0];
  const listId = useId();
  const idOf = (result: Result): string => `${listId}-${results.indexOf(result)}`;
  const navigate = useNavigate();
  const [voucher, setVoucher] = useState<Voucher>();

  function open({ target }: Result): void {
    if ('kind' in target) return setVoucher(target);
    onLeave();
    void navigate(target.path, AS_LEFT);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    // While an input method shows candidates, the arrows are its keys too.
    if (!active || event.nativeEvent.isComposing || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (step) setPosition((results.indexOf(active) + step + results.length) % results.length);
    else open(active);
  }

  return (
    <>
      <Input
        size="large"
        role="combobox"
        aria-label="查找内容"
        aria-controls={listId}
        aria-expanded={Boolean(active)}
        aria-activedescendant={active && idOf(active)}
        placeholder="姓名、拼音、首字母、手机尾号、学号、收据号、订单号、交易单号"
        prefix={<SearchOutlined aria-hidden />}
        maxLength={KEYWORD_LENGTH}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setPosition(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div className="finder-body">
        {/* A click in the list leaves the focus in the field, where the keys work. */}
        <div className="finder-results" onMouseDown={(event) => event.preventDefault()}>
          <div id={listId} role="listbox" aria-label="查找结果">
            {groups.map(({ label, results: rows, hasMore }) => (
              <div key={label} role="group" aria-label={label}>
                <div className="finder-heading">
                  {label}
                  {hasMore && <span>只列出前 {FOUND_OF_A_KIND} 个，多输几个字可以缩小范围</span>}
                </div>
                {rows.map((result) => (
                  <div
                    key={idOf(result)}
                    id={idOf(result)}
                    ref={result === active ? keepInView : undefined}
                    role="option"
                    aria-selected={result === active}
                    onClick={() => open(result)}
                    onMouseMove={() => setPosition(results.indexOf(result))}
                  >
                    <strong>{result.title}</strong>
                    <span className="finder-details">
                      {result.details.filter(Boolean).join(' · ')}
                    </span>
                    {result.tag}
                  </div>
                ))}
              </div>
            ))}
          </div>
          <p role="status">{!active && whenNone}</p>
        </div>
        <Overlays>
          <Suspense>
            {active?.student && (
              <Glance key={active.student.id} student={active.student} onLeave={onLeave} />
            )}
          </Suspense>
        </Overlays>
      </div>
      <div className="finder-keys">↑ ↓ 选择　Enter 打开　Esc 关闭</div>
      {voucher && <FoundVoucher {...voucher} onClose={() => setVoucher(undefined)} />}
    </>
  );
}
