// Text boxes that tidy what they can read when left, and leave the rest as typed for the form to question.
import { CalendarOutlined } from '@ant-design/icons';
import { Button, Calendar, Input, Popover, type InputProps } from 'antd';
import dayjs from 'dayjs';
import { useState, type ReactNode } from 'react';
import { isWholeFen, readDate, readNumber, readPhone, readTime } from '@shared/platform';
import { useToday } from '../../hooks/use-now';

export type Typed = string | number | null | undefined;

interface Props extends Omit<InputProps, 'value' | 'onChange'> {
  value?: Typed;
  onChange?: (value: Typed) => void;
}

function TidyInput({
  value,
  onChange,
  read,
  ...input
}: Props & { read: (text: string) => Typed }): ReactNode {
  function tidy(): void {
    const tidied = typeof value === 'string' ? read(value) : undefined;
    if (tidied !== undefined && tidied !== value) onChange?.(tidied);
  }
  return (
    <Input
      {...input}
      value={value ?? ''}
      onChange={({ target }) => onChange?.(target.value)}
      onBlur={tidy}
    />
  );
}

export function numberIn(value: Typed): number | undefined {
  return typeof value === 'string' ? readNumber(value) : (value ?? undefined);
}

export function NumberInput(props: Props): ReactNode {
  return <TidyInput inputMode="numeric" {...props} read={readNumber} />;
}

export function MoneyInput({ value, ...props }: Props): ReactNode {
  const shown = typeof value === 'number' && isWholeFen(value) ? value.toFixed(2) : value;
  return <TidyInput inputMode="decimal" prefix="¥" {...props} value={shown} read={readNumber} />;
}

export function PhoneInput(props: Props): ReactNode {
  return <TidyInput inputMode="tel" {...props} read={readPhone} />;
}

export function TimeInput(props: Props): ReactNode {
  return <TidyInput placeholder="如 09:30" {...props} read={readTime} />;
}

/** Dates stay strings throughout, so the computer's time zone cannot shift them. */
export function DateInput(props: Props): ReactNode {
  const [isPicking, setIsPicking] = useState(false);
  const today = useToday();
  const year = dayjs(today).year();
  const calendar = (
    <Calendar
      fullscreen={false}
      className="day-picker"
      validRange={[dayjs(`${year - 30}-01-01`), dayjs(`${year + 5}-12-31`)]}
      defaultValue={dayjs(readDate(String(props.value)) ?? today)}
      onSelect={(day, { source }) => {
        if (source !== 'date') return;
        props.onChange?.(day.format('YYYY-MM-DD'));
        setIsPicking(false);
      }}
    />
  );
  const picker = (
    <Popover
      trigger="click"
      placement="bottomRight"
      destroyOnHidden
      open={isPicking}
      onOpenChange={setIsPicking}
      content={calendar}
    >
      <Button
        type="text"
        size="small"
        tabIndex={-1}
        aria-label="从日历选择"
        icon={<CalendarOutlined />}
        style={{ height: 22, marginRight: -6 }}
      />
    </Popover>
  );
  return <TidyInput placeholder="年-月-日" suffix={picker} {...props} read={readDate} />;
}
