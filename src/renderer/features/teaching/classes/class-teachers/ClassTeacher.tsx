import { Button, Form, Input, Typography } from 'antd';
import type { ReactNode } from 'react';
import { dateOf } from '@shared/platform';
import { classes, classTeachers, type Class } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api/use-read';
import { DialogButton } from '@kit/controls/DialogButton';
import { Loaded } from '@kit/display/states';
import { CommandForm, Field } from '@kit/form/CommandForm';
import { useCommandForm } from '@kit/form/use-command-form';
import { useNow } from '@kit/hooks/use-now';
import { useList } from '@kit/list/use-list';
import { DetailPage } from '@kit/page/DetailPage';
import { StaffSelect } from '../StaffSelect';
import { useClassId } from '../parts';
import { LoadDialog, LoadTable } from './loads';

export default function ClassTeacher(): ReactNode {
  return (
    <Loaded reading={useRead(classes.get, { id: useClassId() }, { uncached: true })}>
      {(target) => (
        <DetailPage
          title={`教务老师：${target.className}`}
          backTo={paths.class(target.id)}
          tabs={[
            {
              label: '指派教务老师',
              children: <Assignment key={target.classTeacherId} target={target} />,
            },
          ]}
        />
      )}
    </Loaded>
  );
}

function Assignment({ target }: { target: Class }): ReactNode {
  const { id, schoolId, classTeacherId } = target;
  const loads = useList(classTeachers.loads, { schoolId, startDate: dateOf(useNow()) });
  const state = useCommandForm({
    endpoint: classTeachers.assign,
    initialValues: { id, classTeacherId },
    onDone: loads.refetch,
  });

  return (
    <>
      <CommandForm state={state}>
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
          <DialogButton dialog={(close) => <LoadDialog schoolId={schoolId} onClose={close} />}>
            带班详情
          </DialogButton>
        </div>
      </div>
      <LoadTable list={loads} />
    </>
  );
}
