import type { ReactNode } from 'react';
import type { Course } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { RecordLink } from '@kit/display';

export function CourseLink({ id, title }: Pick<Course, 'id' | 'title'>): ReactNode {
  return (
    <RecordLink to={paths.course(id)} access="course:list">
      {title}
    </RecordLink>
  );
}
