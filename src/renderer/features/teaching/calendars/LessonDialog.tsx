import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ClassLesson } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { Dialog, useCan } from '@kit/controls';
import { useToday } from '@kit/hooks';
import { DetailList, type Detail } from '@kit/page';
import { whenOf } from '../classes/lesson-names';
import { ClassLink } from '../classes/parts';

export function LessonDialog({
  lesson,
  onClose,
}: {
  lesson: ClassLesson;
  onClose: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const { user } = useSession();
  const [canTake, canTakeAny] = [useCan('rollCall:take'), useCan('rollCall:any')];
  const hasCome = lesson.startDate <= useToday();
  const offersRollCall = hasCome && canTake && (canTakeAny || lesson.teacherId === user.id);

  const details: Detail[] = [
    ['课节名称', lesson.lessonTitle],
    ['上课时间', whenOf(lesson)],
    ['班级', <ClassLink key="class" id={lesson.clazzId} className={lesson.clazzName} />],
    ['校区', lesson.schoolName],
    ['教室', lesson.classroomName],
    ['任课教师', lesson.teacherName],
    ['教务老师', lesson.clazzTeacherName],
  ];

  return (
    <Dialog title="课节详情" width={460} onClose={onClose}>
      <DetailList isStacked details={details} />
      <div className="form-actions" style={{ marginTop: 16 }}>
        <Button data-focus-first onClick={onClose}>
          完成
        </Button>
        {offersRollCall && (
          <Button
            type="primary"
            onClick={() => {
              onClose();
              void navigate(paths.rollCall(lesson.id));
            }}
          >
            {lesson.rollCallTime ? '查看点名' : '点名'}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
