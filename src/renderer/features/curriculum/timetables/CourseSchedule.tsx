import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { courses, timetables } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { Loaded } from '@kit/display';
import { PlanPage } from './PlanPage';

const calls = { place: timetables.addCourseEvent, remove: timetables.removeCourseEvent };

export default function CourseSchedule(): ReactNode {
  const courseId = useSearchParams()[0].get('courseId') ?? '';
  const events = useRead(timetables.courseEvents, { courseId });
  return (
    <Loaded reading={useRead(courses.get, { id: courseId })}>
      {({ title }) => (
        <PlanPage
          title={`${title}排期`}
          note="各校区新建课程表时可以沿用这些日期"
          backTo={paths.course(courseId)}
          courseId={courseId}
          events={events}
          calls={calls}
          scope={{ courseId }}
        />
      )}
    </Loaded>
  );
}
