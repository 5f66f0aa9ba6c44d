import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { calendars, NO_COURSE_TABLE, type Class } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { feedback } from '@base/feedback';
import { useFetch } from '@kit/api';
import { ActionButton } from '@kit/controls';

/** Opens the class's course table in a tab of its own, ready to print. */
export function CourseTableButton({ target, type }: { target: Class; type?: 'link' }): ReactNode {
  const navigate = useNavigate();
  const read = useFetch();

  async function open(): Promise<void> {
    const lessons = await read(calendars.ofClass, { classId: target.id });
    if (lessons?.length === 0) feedback.warning(NO_COURSE_TABLE);
    else if (lessons) await navigate(paths.courseTablePrint(target.id, target.courseId));
  }

  return (
    <ActionButton type={type} access={calendars.ofClass.access} onClick={open}>
      课程表
    </ActionButton>
  );
}
