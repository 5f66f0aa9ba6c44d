import { DatePicker } from 'antd';
import dayjs, { type Dayjs } from 'dayjs';
import { useState, type ReactNode } from 'react';
import { periodsAround, type Period } from '@shared/platform';
import { schoolTerms } from '@shared/curriculum';
import { useRead } from '../../api/use-read';
import { useToday } from '../../hooks/use-now';

/** Either end may be open. */
export type OpenPeriod = Record<keyof Period, string | undefined>;

interface Props {
  /** As a list's filters hold them. */
  value: Record<keyof Period, string | number | undefined>;
  onChange: (period: OpenPeriod) => void;
  /** What the days are of, as in “收费日期从”. */
  label?: string;
  status?: 'warning';
  /** Neither end can be left open. */
  required?: boolean;
  /** The periods that one click chooses; by default today, this month and the last. The latest terms follow. */
  presets?: Record<string, Period>;
}

const MOST_TERMS = 4;

const dayOf = (date: Props['value']['from']): Dayjs | null => (date ? dayjs(date) : null);

export function PeriodPicker(props: Props): ReactNode {
  const today = useToday();
  const { value, onChange, status, label = '日期', required = false } = props;
  const { 本月, 上月 } = periodsAround(today);
  const { presets = { 今天: { from: today, to: today }, 本月, 上月 } } = props;
  const [wasOpened, setWasOpened] = useState(false);
  const { data: terms = [] } = useRead(schoolTerms.all, wasOpened ? {} : null, { quiet: true });
  const begun = terms
    .filter(({ startDate }) => startDate <= today)
    .slice(0, MOST_TERMS)
    .map(({ name, startDate, endDate }) => [name, { from: startDate, to: endDate }] as const);
  return (
    <DatePicker.RangePicker
      status={status}
      allowEmpty={!required}
      allowClear={!required}
      placeholder={[`${label}从`, '到']}
      style={{ width: 250 }}
      onOpenChange={() => setWasOpened(true)}
      presets={[...Object.entries(presets), ...begun].map(([name, { from, to }]) => ({
        label: name,
        value: [dayOf(from), dayOf(to)],
      }))}
      value={[dayOf(value.from), dayOf(value.to)]}
      onChange={(_days, [from, to]) => onChange({ from: from || undefined, to: to || undefined })}
    />
  );
}
