import { labels, limits, organisation, type Option } from '@shared/platform';
import { courses } from '@shared/curriculum';
import { classrooms } from '@shared/teaching';
import { useRead } from '@kit/api';

export type ChosenField = 'courseId' | 'teacherId' | 'classroomId' | 'weekdays';

export interface Choices {
  teachers: Option[];
  rooms: (Option & { capacity: number })[];
  options: Record<ChosenField, { value: string; label: string }[]>;
}

/** A blank value clears the field. */
const UNDECIDED = { value: '', label: '待定' };

export function useChoices(schoolId: string): Choices {
  const taught =
    useRead(courses.list, { isOneToOne: 0, pageSize: limits.pageSize }).data?.records ?? [];
  const teachers = useRead(organisation.staff, { schoolId, duty: 'teacher' }).data ?? [];
  const rooms = useRead(classrooms.options, { schoolId }).data ?? [];
  const options = {
    courseId: taught.map(({ id, title }) => ({ value: id, label: title })),
    teacherId: [...teachers.map(({ value, text }) => ({ value, label: text })), UNDECIDED],
    classroomId: [
      ...rooms.map(({ value, text, capacity }) => ({ value, label: `${text}（${capacity} 人）` })),
      UNDECIDED,
    ],
    weekdays: Object.entries(labels.weekday).map(([value, label]) => ({ value, label })),
  };
  return { teachers, rooms, options };
}
