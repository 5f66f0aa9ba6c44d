import type { ReactNode } from 'react';
import type { Course } from '@shared/contract/courses';
import { paths } from '../../app/paths';
import { RecordLink } from '../../kit/values';

export function CourseLink({ id, title }: Pick<Course, 'id' | 'title'>): ReactNode {
  return (
    <RecordLink to={paths.course(id)} access="course:list">
      {title}
    </RecordLink>
  );
}
