import { Button, Empty, Pagination, Typography } from 'antd';
import { memo, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import {
  ABSENT,
  grades,
  gradeStates,
  pastedRows,
  saysAbsent,
  type Exam,
  type GradeRow,
} from '@shared/exams';
import { confirmDiscard, feedback } from '@base/feedback';
import { ActionButton, Dialog } from '@kit/controls';
import { FilterBar, pager, useList, type Filter, type FilterValues } from '@kit/list';
import { useUnsaved } from '@kit/page';
import { CANDIDATE_SEARCH } from '../candidates/parts';
import type { ExamProps } from '../sittings/parts';
import { CELLS, cellsOf, faultIn, useDrafts, type Cells, type Draft } from './use-drafts';
import './grade-grid.css';

const ROWS_A_PAGE = 200;
const TITLES: Cells = { score: '成绩', extraScore: '附加分' };
const STEPS: Partial<Record<string, number>> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

export const gradeFilters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'gradeState', label: '状态', known: gradeStates },
];

const cellsIn = (exam: Exam): (keyof Cells)[] => CELLS.slice(0, exam.maxExtraScore > 0 ? 2 : 1);

/** A colleague's grade, which the row's own boxes hide while they hold a draft. */
function storedBehind({ mark, extraScore }: GradeRow): string {
  return mark === null ? '现在没有成绩' : `现在是 ${mark}${extraScore ? `+${extraScore}` : ''}`;
}

function faultOf(draft: Draft, row: GradeRow, exam: Exam): string | undefined {
  if (draft.isOverruling) return `同事刚改过，${storedBehind(row)}；再次保存以您的为准`;
  if (row.version > draft.version) return `同事刚改过，${storedBehind(row)}`;
  return draft.refusal ?? faultIn(draft, exam);
}

function noteOn({ score }: Draft): string {
  if (!score.trim()) return '保存后将清除成绩';
  return saysAbsent(score) ? ABSENT : '未保存';
}

function placeOf(target: EventTarget): { row: number; column: number } {
  const { row, column } = (target as HTMLElement).dataset;
  return { row: Number(row), column: Number(column) };
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const { row, column } = placeOf(event.target);
  const next = row + (event.shiftKey ? -step : step);
  event.currentTarget
    .querySelector<HTMLElement>(`[data-row="${next}"][data-column="${column}"]`)
    ?.focus();
}

type Props = ExamProps & { filters: FilterValues; onClose: () => void };

/** In the order of the printed and exported lists, so that a column copied from one fits. */
export function GradeGrid({ exam, filters, onClose }: Props): ReactNode {
  const list = useList(grades.list, { examinationId: exam.id }, filters, { pageSize: ROWS_A_PAGE });
  const { drafts, type, save } = useDrafts(exam.id);
  useUnsaved(drafts.size > 0);
  const cells = cellsIn(exam);
  const faultCount = [...drafts.values()].filter(
    (draft) => draft.refusal ?? faultIn(draft, exam),
  ).length;

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text');
    if (!/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const [block, { row, column }] = [pastedRows(text), placeOf(event.target)];
    const rows = list.rows.slice(row, row + block.length);
    if (rows.length < block.length)
      return feedback.warning(
        `复制了 ${block.length} 行，从这里往下却只有 ${rows.length} 名考生，没有粘贴`,
      );
    if (block.some((line) => column + line.length > cells.length))
      return feedback.warning(
        '复制的列太多，没有粘贴。请只复制成绩和附加分；带考号的表格请用“导入”',
      );
    for (const [at, target] of rows.entries()) {
      const entries = (block[at] ?? []).map((value, across) => [cells[column + across], value]);
      type(target, Object.fromEntries(entries) as Partial<Cells>);
    }
  }

  async function close(): Promise<void> {
    if (drafts.size === 0 || (await confirmDiscard('关闭'))) onClose();
  }

  const footer = (
    <div className="toolbar" style={{ margin: 0 }}>
      <Pagination
        {...pager}
        showSizeChanger={false}
        current={list.paging.pageNo}
        pageSize={ROWS_A_PAGE}
        total={list.total}
        onChange={(pageNo) => list.setPaging({ pageNo })}
      />
      <div className="toolbar-actions">
        {drafts.size > 0 && <span>{drafts.size} 人未保存</span>}
        {faultCount > 0 && (
          <Typography.Text type="danger">其中 {faultCount} 人有错</Typography.Text>
        )}
        <Button onClick={() => void close()}>完成</Button>
        <ActionButton type="primary" disabled={drafts.size === 0} onClick={save}>
          保存
        </ActionButton>
      </div>
    </div>
  );

  return (
    <Dialog title="连续录入成绩" width={980} footer={footer} onClose={() => void close()}>
      <FilterBar list={list} search={CANDIDATE_SEARCH} filters={gradeFilters} />
      <Typography.Paragraph type="secondary">
        回车到下一行，{ABSENT}填 q。也可以从 Excel 复制一列，粘贴到第一格。满分 {exam.fullMark}
        {exam.maxExtraScore > 0 && `，附加分最多 ${exam.maxExtraScore}`}。
      </Typography.Paragraph>
      <div className="grade-grid">
        <table>
          <thead>
            <tr>
              {['考号', '姓名', '班级', ...cells.map((cell) => TITLES[cell]), '提示'].map(
                (title) => (
                  <th key={title}>{title}</th>
                ),
              )}
            </tr>
          </thead>
          <tbody onKeyDown={moveFocus} onPaste={paste}>
            {list.rows.map((row, at) => (
              <GridRow
                key={row.id}
                exam={exam}
                row={row}
                at={at}
                draft={drafts.get(row.id)}
                onType={type}
              />
            ))}
          </tbody>
        </table>
        {list.total === 0 && !list.isFetching && (
          <Empty description={list.failure?.message ?? '没有符合条件的考生'} />
        )}
      </div>
    </Dialog>
  );
}

interface RowProps extends ExamProps {
  row: GradeRow;
  at: number;
  draft: Draft | undefined;
  onType: (row: GradeRow, cells: Partial<Cells>) => void;
}

const GridRow = memo(function GridRow({ exam, row, at, draft, onType }: RowProps): ReactNode {
  const values = draft ?? cellsOf(row);
  const fault = draft && faultOf(draft, row, exam);
  return (
    <tr data-state={fault ? 'faulty' : draft && 'unsaved'}>
      <td>{row.examinationNumber}</td>
      <td>{row.studentName}</td>
      <td>{row.className}</td>
      {cellsIn(exam).map((cell, column) => (
        <td key={cell}>
          <input
            aria-label={`${row.studentName}的${TITLES[cell]}`}
            aria-invalid={Boolean(fault)}
            data-row={at}
            data-column={column}
            maxLength={20}
            value={values[cell]}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => onType(row, { [cell]: target.value })}
          />
        </td>
      ))}
      <td className="grade-grid-note">{fault ?? (draft && noteOn(draft))}</td>
    </tr>
  );
});
