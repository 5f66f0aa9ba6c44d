import { Fragment, type ReactNode } from 'react';
import { dayInWords, isToDo, type StudyLesson } from '@shared/study';
import { Empty, hrefOf, Loaded, Screen } from '@phone';
import { useRead } from '../calls';
import { TaskCard } from '../parts/TaskCard';

function LessonRow({ courseId, lesson }: { courseId: string; lesson: StudyLesson }): ReactNode {
  const { id, number, title, opensOn, hasVideo, homework } = lesson;
  const holds = [hasVideo && '视频', homework.length > 0 && `${homework.length} 份作业`];
  const heading = (
    <>
      <span className="number">{number}</span>
      <div className="grow">
        <h3>{title}</h3>
        <small>{holds.filter(Boolean).join(' · ')}</small>
      </div>
    </>
  );
  if (opensOn)
    return (
      <div className="card row locked">
        {heading}
        <span className="tag">{dayInWords(opensOn)}开放</span>
      </div>
    );
  return (
    <a className="card row leads" href={hrefOf('lesson', courseId, id)}>
      {heading}
      {homework.some(isToDo) && <span className="tag due">待完成</span>}
      {homework.length > 0 && !homework.some(isToDo) && <span className="tag good">已提交</span>}
    </a>
  );
}

export function CourseScreen({ courseId }: { courseId: string }): ReactNode {
  return (
    <Loaded reading={useRead('course', { courseId })} isWholeScreen>
      {({ title, lessons, exams }) => (
        <Screen title={title} back={[]}>
          {exams.length > 0 && <h2>考试</h2>}
          {exams.map((exam) => (
            <TaskCard key={exam.id} task={exam} />
          ))}
          {lessons.length === 0 && <Empty>老师正在准备课节，过几天再来看看</Empty>}
          {lessons.map((lesson, index) => (
            <Fragment key={lesson.id}>
              {lesson.chapterName !== lessons[index - 1]?.chapterName && (
                <h2>{lesson.chapterName ?? '课节'}</h2>
              )}
              <LessonRow courseId={courseId} lesson={lesson} />
            </Fragment>
          ))}
        </Screen>
      )}
    </Loaded>
  );
}
