import { Badge, Card, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LIBRARY_KINDS, libraryKinds, PaperState } from '@shared/curriculum';
import { papersOf } from '@shared/study';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import type { OfKind } from '@features/curriculum';
import { useClassId } from '@features/teaching';
import { Papers } from './Papers';

function TabLabel({ kind, filters }: OfKind & { filters: object }): ReactNode {
  const { data } = useRead(papersOf[kind].list, { ...filters, pageSize: 1 });
  return (
    <>
      {libraryKinds[kind]}批改 <Badge count={data?.total} overflowCount={999} title="待批改" />
    </>
  );
}

/** Starts with what waits: in a teacher's own classes, or for those who manage classes, at their campus. */
export default function MarkingDesk(): ReactNode {
  const scope = {
    studentCourseId: useSearchParams()[0].get('studentCourseId') ?? undefined,
    classId: useClassId() || undefined,
  };
  const { campusFilter } = useSession();
  const whose = useCan('clazz:edit') ? campusFilter : { mine: 1 };
  const startWith = { state: PaperState.waiting, ...(!scope.classId && whose) };
  const items = LIBRARY_KINDS.map((kind) => ({
    key: kind,
    label: <TabLabel kind={kind} filters={{ ...scope, ...startWith }} />,
    children: <Papers kind={kind} scope={scope} startWith={startWith} />,
  }));
  return (
    <Card size="small">
      <Tabs key={JSON.stringify(scope)} items={items} />
    </Card>
  );
}
