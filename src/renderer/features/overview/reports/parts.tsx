import { Button } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan, periodsAround, type Period } from '@shared/platform';
import { PeriodPicker } from '@kit/controls';
import { useToday } from '@kit/hooks';
import { statusOf, type Column, type List } from '@kit/list';
import { familyPhoneColumn } from '@features/students';
import { ClassLink } from '@features/teaching';
import './reports.css';

export const STUDENT_SEARCH = '学员姓名、拼音、手机尾号';

/** A number that opens the rows behind it. */
export function Figure({
  onOpen,
  children,
}: {
  onOpen: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Button type="link" className="figure" title="查看明细" onClick={onOpen}>
      {children}
    </Button>
  );
}

interface TermProps {
  /** How it joins the term before it. */
  sign?: '+' | '−' | '=';
  label: string;
  children: ReactNode;
}

/** One of a row of `.figures`. */
export function Term({ sign, label, children }: TermProps): ReactNode {
  return (
    <div className="term" role="group" aria-label={label}>
      {sign && <span>{sign}</span>}
      <div>
        <small>{label}</small>
        {children}
      </div>
    </div>
  );
}

export function figureColumn<Field extends string, Row extends Record<Field, number>>(
  field: Field,
  title: string,
  open: (row: Row) => void,
): Column<Row> {
  const render = (row: Row): ReactNode => (
    <Figure onOpen={() => open(row)}>{formatYuan(row[field])}</Figure>
  );
  return { field, title, width: 96, kind: 'money', render };
}

export const describePeriod = ({ from, to }: Period): string =>
  from === to ? from : `${from} 至 ${to}`;

/** Puts a list's `from` and `to` before its filter bar. */
export function PeriodBar({
  list,
  children,
}: {
  list: List<unknown>;
  children: ReactNode;
}): ReactNode {
  const { from, to } = list.filters;
  const presets = periodsAround(useToday());
  return (
    <div className="period-bar">
      <PeriodPicker
        required
        presets={presets}
        status={statusOf(list, 'from')}
        value={{ from, to }}
        onChange={(period) => list.choosePeriod({ from: 'from', to: 'to' }, period)}
      />
      {children}
    </div>
  );
}

/** Columns that fit any row with their fields. */
export const column = {
  day: { field: 'businessDay', title: '营业日', width: 100 },
  campus: { field: 'schoolName', title: '校区', width: 100 },
  serialNumber: { field: 'serialNumber', title: '流水号', width: 164, minor: true },
  phone: familyPhoneColumn,
  class: {
    field: 'className',
    title: '班级或课包',
    width: 150,
    render: ({ classId, className }: Record<'classId' | 'className', string | null>): ReactNode =>
      classId && className ? (
        <ClassLink id={classId} className={className} />
      ) : (
        (className ?? '账户余额')
      ),
  },
} as const;
