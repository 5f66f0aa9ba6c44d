import { Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { dayKinds, holidays, type CalendarDay } from '@shared/teaching';
import { useSession } from '@base/login/session';
import { DateInput, optionsOf, TickBox } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';

const RESET = { value: 'reset', label: '恢复默认' };

interface Props {
  schoolId: string;
  day: string;
  entry: CalendarDay | undefined;
  onClose: () => void;
}

export function DayDialog({ schoolId, day, entry, onClose }: Props): ReactNode {
  const { campuses } = useSession();
  const [isResetting, setIsResetting] = useState(false);
  return (
    <FormDialog
      title={holidays.set.summary}
      width={520}
      columns={2}
      endpoint={isResetting ? holidays.reset : holidays.set}
      initialValues={{
        schoolId,
        startDate: day,
        endDate: day,
        dayKind: entry?.kind ?? 'holiday',
        name: entry?.name,
      }}
      onClose={onClose}
    >
      <Field name="startDate" label="开始日期" required as={DateInput} />
      <Field name="endDate" label="结束日期" as={DateInput} />
      <Field name="dayKind" label="安排" required span="wide">
        <Radio.Group
          options={[...optionsOf(dayKinds), ...(entry?.isOwn ? [RESET] : [])]}
          onChange={({ target }) => setIsResetting(target.value === RESET.value)}
        />
      </Field>
      {!isResetting && (
        <Field name="name" label="名称" required span="wide">
          <Input data-focus-first placeholder="如 寒假、校区装修" />
        </Field>
      )}
      {campuses.length > 1 && (
        <Field name="isForAll" span="wide">
          <TickBox>同时用于我管理的全部 {campuses.length} 个校区</TickBox>
        </Field>
      )}
    </FormDialog>
  );
}
