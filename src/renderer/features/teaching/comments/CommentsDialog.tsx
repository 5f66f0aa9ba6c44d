import type { ReactNode } from 'react';
import { Dialog } from '@kit/controls';
import { StudentComments } from './StudentComments';

interface Props {
  student: { id: string; name: string };
  onClose: () => void;
}

/** For teachers, who cannot open a student's page. */
export function CommentsDialog({ student, onClose }: Props): ReactNode {
  return (
    <Dialog title={`教师评价：${student.name}`} onClose={onClose}>
      <StudentComments studentId={student.id} />
    </Dialog>
  );
}
