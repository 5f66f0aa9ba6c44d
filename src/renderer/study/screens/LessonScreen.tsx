import type { ReactNode } from 'react';
import { dayInWords, type StudyLesson } from '@shared/study';
import { TaskCard } from '../parts/TaskCard';
import { Video } from '../parts/Video';
import { Empty, Loaded, Screen } from '@phone';
import { useRead } from '../calls';

function Content({
  id,
  opensOn,
  hasVideo,
  homework,
  petal,
  hasEarnedPetals,
}: StudyLesson): ReactNode {
  if (opensOn) return <Empty>这节课{dayInWords(opensOn)}开放</Empty>;
  if (!hasVideo && homework.length === 0) return <Empty>这节课没有线上的视频和作业</Empty>;
  return (
    <>
      {hasVideo && <Video lessonId={id} />}
      {homework.length > 0 && <h2>作业</h2>}
      {homework.map((task) => (
        <TaskCard key={task.id} task={task} />
      ))}
      {homework.length > 0 && petal > 0 && (
        <p className="petals reward">
          {hasEarnedPetals ? `已经得到 ${petal} 片花瓣` : `提交作业，可以得到 ${petal} 片花瓣`}
        </p>
      )}
    </>
  );
}

export function LessonScreen(props: { courseId: string; lessonId: string }): ReactNode {
  const { courseId, lessonId } = props;
  return (
    <Loaded reading={useRead('course', { courseId })} isWholeScreen>
      {({ lessons }) => {
        const lesson = lessons.find(({ id }) => id === lessonId);
        return (
          <Screen title={lesson?.title ?? '课节'} back={['course', courseId]}>
            {lesson ? <Content {...lesson} /> : <Empty>这节课已被老师移除</Empty>}
          </Screen>
        );
      }}
    </Loaded>
  );
}
