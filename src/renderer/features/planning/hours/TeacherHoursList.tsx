import type { ReactNode } from 'react';
import type { ResultOf } from '@shared/platform';
import { describeOpenings, teacherHours } from '@shared/planning';
import { useRead } from '@kit/api';
import { DialogLink, useCan } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, SettingsDialog } from '@kit/form';
import { DataTable } from '@kit/list';
import { OpeningsInput } from './OpeningsInput';

type Row = ResultOf<typeof teacherHours.list>[number];

function HoursDialog({ id, teacherName, openings }: Row): ReactNode {
  const latest = useRead(teacherHours.list, {}).current?.find((teacher) => teacher.id === id);
  return (
    <SettingsDialog
      title={`${teacherName}的可上课时间`}
      width={560}
      endpoint={teacherHours.save}
      stored={{ openings: latest?.openings ?? openings }}
      toInput={(values) => ({ teacherId: id, openings: values['openings'] })}
    >
      <Note title="对所有校区有效。一个时段都不填，就是什么时候都可以。" />
      <Field name="openings">
        <OpeningsInput whenNone="—" />
      </Field>
    </SettingsDialog>
  );
}

export function TeacherHoursList({ schoolId }: { schoolId: string | undefined }): ReactNode {
  const reading = useRead(teacherHours.list, { schoolId });
  const canEdit = useCan(teacherHours.save.access);
  return (
    <DataTable<Row>
      source={{ ...reading, rows: reading.current ?? [] }}
      columns={[
        { field: 'teacherName', title: '教师', width: 120 },
        {
          field: 'openings',
          title: '每周可上课时间',
          width: 560,
          wraps: true,
          render: ({ openings }) => describeOpenings(openings) || '不限',
        },
      ]}
      actions={
        canEdit
          ? {
              width: 80,
              render: (row) => <DialogLink dialog={<HoursDialog {...row} />}>设置</DialogLink>,
            }
          : undefined
      }
      whenEmpty="还没有教师"
    />
  );
}
