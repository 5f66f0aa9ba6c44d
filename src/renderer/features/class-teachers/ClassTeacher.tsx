import { Button, Form, Input, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { classTeachers } from '@shared/contract/class-teachers';
import { classes, type Class } from '@shared/contract/classes';
import { dateOf } from '@shared/time';
import { paths } from '../../app/paths';
import { useRead } from '../../kit/api/use-read';
import { DetailPage } from '../../kit/DetailPage';
import { CommandForm, Field } from '../../kit/form/CommandForm';
import { useCommandForm } from '../../kit/form/use-command-form';
import { useList } from '../../kit/list/use-list';
import { Loaded } from '../../kit/states';
import { useNow } from '../../kit/use-now';
import { useClassId } from '../classes/parts';
import { StaffSelect } from '../classes/StaffSelect';
import { LoadDialog, LoadTable } from './loads';

export default function ClassTeacher(): ReactNode {
  return (
    <Loaded reading={useRead(classes.get, { id: useClassId() }, { uncached: true })}>
      {(target) => (
        <DetailPage
          title={`教务老师：${target.className}`}
          marks={null}
          backTo={paths.class(target.id)}
          actions={null}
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
  const [showsDetails, setShowsDetails] = useState(false);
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
          <Button onClick={() => setShowsDetails(true)}>带班详情</Button>
        </div>
      </div>
      <LoadTable list={loads} />
      {showsDetails && <LoadDialog schoolId={schoolId} onClose={() => setShowsDetails(false)} />}
    </>
  );
}
