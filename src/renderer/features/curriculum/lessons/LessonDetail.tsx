import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ONLINE_ONLY } from '@shared/platform';
import { courses, lessons, type Lesson } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { DialogButton } from '@kit/controls';
import { Loaded } from '@kit/display';
import { DetailList, DetailPage } from '@kit/page';
import { CourseLink } from '../courses/CourseLink';
import { Homework } from '../set-work/Homework';
import { LessonVideo } from '../videos/LessonVideo';
import { LessonEditor } from './LessonEditor';

export default function LessonDetail(): ReactNode {
  const id = useSearchParams()[0].get('lessonId') ?? '';
  return (
    <Loaded reading={useRead(lessons.get, { id })}>
      {(lesson) => (
        <DetailPage
          title={lesson.title}
          backTo={paths.course(lesson.courseId)}
          actions={
            <DialogButton
              access={lessons.edit.access}
              dialog={<LessonEditor courseId={lesson.courseId} row={lesson} />}
            >
              编辑
            </DialogButton>
          }
          tabs={[
            { label: '课节', children: <Details {...lesson} /> },
            {
              label: '作业',
              children: <Homework studentLessonId={id} lessonTitle={lesson.title} />,
            },
          ]}
        />
      )}
    </Loaded>
  );
}

function Details(lesson: Lesson): ReactNode {
  const course = useRead(courses.getWithCategory, { id: lesson.courseId }).data;
  return (
    <>
      <DetailList
        details={[
          ['课程', course && <CourseLink key="course" {...course} />],
          ['章节', lesson.chapterName],
          ['标题', lesson.title],
          ['序号', lesson.sortNo],
          ['时长', `${lesson.lessonDuration} 分钟`],
          course?.includeOnLineType !== ONLINE_ONLY && ['奖励花瓣', lesson.petal],
          ['创建时间', lesson.createTime, 'filled'],
        ]}
      />
      {course?.includeOnLineType !== ONLINE_ONLY && <LessonVideo {...lesson} />}
    </>
  );
}
