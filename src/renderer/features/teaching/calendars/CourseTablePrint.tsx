import { Card, Result } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { calendars, classes, NO_COURSE_TABLE } from '@shared/teaching';
import { useRead } from '@kit/api';
import { Failed, Loading } from '@kit/display';
import { useCloseOwnTab, useTabTitle } from '@kit/page';
import { PrintPanel } from '@kit/print';
import { courseTableDocument } from './course-table-document';

export default function CourseTablePrint(): ReactNode {
  const [query] = useSearchParams();
  const classId = query.get('classId') ?? query.get('clazzId') ?? '';
  const readings = [
    useRead(classes.get, { id: classId }),
    useRead(calendars.ofClass, { classId }),
    useRead(calendars.teacherNames, { classId }),
    useRead(calendars.classroomNames, { classId }),
  ] as const;
  const [{ data: target }, { data: lessons }, { data: teacherNames }, { data: classroomNames }] =
    readings;
  const close = useCloseOwnTab();
  useTabTitle(target && `${target.className}课程表`);

  if (!target || !lessons || !teacherNames || !classroomNames) {
    const failure = readings.find((reading) => reading.failure)?.failure;
    const retry = (): void => readings.forEach(({ refetch }) => refetch());
    return failure ? <Failed failure={failure} onRetry={retry} /> : <Loading />;
  }
  if (lessons.length === 0) return <Result status="warning" title={NO_COURSE_TABLE} />;
  return (
    <Card size="small">
      <PrintPanel
        document={courseTableDocument({ target, lessons, teacherNames, classroomNames })}
        onClose={() => close()}
      />
    </Card>
  );
}
