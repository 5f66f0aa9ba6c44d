import { Button, Form, Input, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { dateOf } from '@shared/platform';
import { classes, classTeachers, type Class } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { DialogButton } from '@kit/controls';
import { Loaded } from '@kit/display';
import { CommandForm, Field, Follow, useCommandForm } from '@kit/form';
import { useNow } from '@kit/hooks';
import { useList } from '@kit/list';
import { DetailPage } from '@kit/page';
import { StaffSelect } from '../StaffSelect';
import { useClassId } from '../parts';
import { LoadDialog, LoadTable } from './loads';

export default function ClassTeacher(): ReactNode {
  const reading = useRead(classes.get, { id: useClassId() }, { uncached: true });
  // The form starts afresh once its own save is read back, which is no colleague's change.
  const [saves, setSaves] = useState<{ count: number; awaited?: unknown }>({ count: 0 });
  if (saves.awaited && saves.awaited === reading.data?.classTeacherId)
    setSaves({ count: saves.count + 1 });
  const onSaved = (awaited: unknown): void => setSaves({ ...saves, awaited });
  return (
    <Loaded reading={reading}>
      {(target) => (
        <DetailPage
          title={`教务老师：${target.className}`}
          backTo={paths.class(target.id)}
          tabs={[
            {
              label: '指派教务老师',
              children: <Assignment key={saves.count} target={target} onSaved={onSaved} />,
            },
          ]}
        />
      )}
    </Loaded>
  );
}

function Assignment({
  target,
  onSaved,
}: {
  target: Class;
  onSaved: (teacherId: unknown) => void;
}): ReactNode {
  const { id, schoolId, classTeacherId, version } = target;
  const loads = useList(classTeachers.loads, { schoolId, startDate: dateOf(useNow()) });
  const state = useCommandForm({
    endpoint: classTeachers.assign,
    initialValues: { id, classTeacherId, version },
    onDone: (_result, values) => onSaved(values.classTeacherId),
  });

  return (
    <>
      <CommandForm state={state}>
        <Follow recordId={id} latest={{ classTeacherId, version }} />
        <div className="form-grid" style={{ '--columns': 4 }}>
          <Form.Item label="班级名称">
            <Input readOnly variant="filled" aria-label="班级名称" value={target.className} />
          </Form.Item>
          <Field name="classTeacherId" label="教务老师" required>
            <StaffSelect schoolId={schoolId} duty="classTeacher" known={target.classTeacherName} />
          </Field>
          <Form.Item label=" ">
            <Button type="primary" htmlType="submit" loading={state.isBusy}>
              保存
            </Button>
          </Form.Item>
        </div>
      </CommandForm>
      <div className="toolbar">
        <Typography.Text strong>{target.schoolName}的带班情况（未结课的班级）</Typography.Text>
        <div className="toolbar-actions">
          <DialogButton dialog={<LoadDialog schoolId={schoolId} />}>带班详情</DialogButton>
        </div>
      </div>
      <LoadTable list={loads} />
    </>
  );
}
