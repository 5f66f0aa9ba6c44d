import { Checkbox, Empty, Form, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { Class } from '@shared/teaching';
import { isTeaching, products } from '@shared/money';
import { carryWays, classMoves, type CarryWay } from '@shared/desk';
import { useRead } from '@kit/api';
import { CodeSelect, Dialog } from '@kit/controls';
import { Failed } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { ClassPicker } from '../sign-up/ClassChoice';

function Destination({ from }: { from: Class }): ReactNode {
  const way = Form.useWatch<CarryWay | undefined>('way');
  const [target, setTarget] = useState<Class>();
  const { data: onSale = [] } = useRead(
    products.onSale,
    way === 'product' ? { schoolId: from.schoolId } : null,
  );
  if (way === 'credit') return null;
  if (way !== 'product')
    return (
      <Field name="classId" label="转入班级" required>
        <ClassPicker joinedIds={[]} schoolId={from.schoolId} target={target} onChosen={setTarget} />
      </Field>
    );
  const options = onSale
    .filter(({ kind }) => isTeaching(kind))
    .map(({ id, name, price }) => ({ value: id, label: `${name}　${formatYuan(price)} 元` }));
  return (
    <Field name="productId" label="课时包或时段卡" required>
      <Select options={options} />
    </Field>
  );
}

export function CarryAllDialog({ from }: { from: Class }): ReactNode {
  const reading = useRead(classMoves.leftovers, { classId: from.id }, { uncached: true });
  const { data: leftovers, failure } = reading;
  const title = `整班结转：${from.className}`;
  if (!leftovers?.length)
    return (
      (leftovers ?? failure) && (
        <Dialog title={title} width={520}>
          {failure ? (
            <Failed failure={failure} onRetry={reading.refetch} />
          ) : (
            <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description="这个班没有剩余的课" />
          )}
        </Dialog>
      )
    );
  const options = leftovers.map(
    ({ studentId, studentName, residueLessonNumber, residueAmount }) => ({
      value: studentId,
      label: `${studentName} ${residueLessonNumber} 节 ${formatYuan(residueAmount)} 元`,
    }),
  );
  const everyone = options.map(({ value }) => value);
  return (
    <FormDialog
      title={title}
      width={760}
      columns={2}
      submitText="下一步"
      endpoint={classMoves.carryAll}
      initialValues={{ oldClassId: from.id, way: 'lessons', studentIds: everyone }}
      // Whoever a colleague has settled meanwhile has no box left to untick.
      toInput={(values) => ({
        ...values,
        studentIds: (values['studentIds'] as string[]).filter((id) => everyone.includes(id)),
      })}
    >
      <Field name="studentIds" label="学员" span="wide">
        <Checkbox.Group
          options={options}
          style={{ display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)' }}
        />
      </Field>
      <Field name="way" label="结转方式" required>
        <CodeSelect known={carryWays} />
      </Field>
      <Destination from={from} />
      <Field name="reason" label="原因" required span="wide" />
    </FormDialog>
  );
}
