import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { timetables } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { Loaded } from '@kit/display';
import { PlanPage } from './PlanPage';

const calls = {
  place: timetables.addEvent,
  remove: timetables.removeEvent,
  setTime: timetables.updateEvent,
};

export default function TimetableCalendar(): ReactNode {
  const courseTableId = useSearchParams()[0].get('id') ?? '';
  const events = useRead(timetables.events, { courseTableId });
  return (
    <Loaded reading={useRead(timetables.get, { id: courseTableId })}>
      {({ name, courseId, courseName, schoolId, schoolName }) => (
        <PlanPage
          title={name}
          note={`${schoolName} · ${courseName}。这是排课的模板，改动不影响班级已排好的课`}
          backTo={paths.timetableList}
          courseId={courseId}
          events={events}
          calls={calls}
          scope={{ courseTableId, courseId, schoolId }}
        />
      )}
    </Loaded>
  );
}
