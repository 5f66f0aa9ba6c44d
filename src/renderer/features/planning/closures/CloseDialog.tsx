import { Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import { closures, closureWays } from '@shared/planning';
import { useSession } from '@base/login/session';
import { CampusSelect, DateInput, textOptions, TimeInput } from '@kit/controls';
import { Note, useClose, useOverlay } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { useToday } from '@kit/hooks';
import { CallList } from './CallList';

function MakeUpField(): ReactNode {
  return (
    Form.useWatch('way') === 'move' && (
      <Field name="makeUpDate" label="补课日期" required preserve={false} as={DateInput} />
    )
  );
}

export function CloseDialog(): ReactNode {
  const { campusId } = useSession();
  const [open, close] = [useOverlay(), useClose()];
  return (
    <FormDialog
      title="临时停课"
      width={620}
      columns={3}
      submitText="下一步"
      endpoint={closures.add}
      initialValues={{
        schoolIds: campusId ? [campusId] : [],
        startDate: useToday(),
        way: 'postpone',
      }}
      onDone={([first, ...others]) => {
        close();
        if (first?.toCallCount && others.length === 0) open(<CallList closure={first} />);
      }}
    >
      <Note title="下一步会先列出受影响的课和家长，确认后才停课。" />
      <Field name="reason" label="原因" required placeholder="如 台风" />
      <Field name="schoolIds" label="校区" required span="double">
        <CampusSelect mode="multiple" />
      </Field>
      <Field name="startDate" label="开始日期" required as={DateInput} />
      <Field name="startTime" label="从几点起" as={TimeInput} placeholder="不填为全天" />
      <Field name="endDate" label="结束日期" as={DateInput} placeholder="不填为当天" />
      <Field name="way" label="这些天的课" span="double">
        <Radio.Group options={textOptions(closureWays)} />
      </Field>
      <MakeUpField />
    </FormDialog>
  );
}
