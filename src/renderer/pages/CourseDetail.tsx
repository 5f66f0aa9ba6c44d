import { Tag } from 'antd';
import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { formatYuan, labelOf, labels } from '@shared/platform';
import { courses, type Course } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { DialogButton, PageButton, useCan } from '@kit/controls';
import { Loaded, RichText } from '@kit/display';
import { DetailList, DetailPage } from '@kit/page';
import { Chapters, CourseEditor, CourseExams, Lessons } from '@features/curriculum';
import { CourseCodes, Papers } from '@features/study';

// The rich-text editor is large, and most who open a course only read it.
const IntroEditor = lazy(() => import('@features/curriculum/courses/IntroEditor'));

export default function CourseDetail(): ReactNode {
  const id = useSearchParams()[0].get('courseId') ?? '';
  const { access } = courses.edit;
  const canSeePapers = useCan('paper:list');
  const canSeeCodes = useCan('courseCode:list');

  return (
    <Loaded reading={useRead(courses.getWithCategory, { id })}>
      {(course) => (
        <DetailPage
          title={course.title}
          marks={<Tag>{labelOf(labels.includeOnLineType, course.includeOnLineType)}</Tag>}
          backTo={paths.courseList}
          actions={
            <>
              <PageButton access={access} to={paths.courseSchedule(id)}>
                课程排期
              </PageButton>
              <DialogButton access={access} dialog={<IntroEditor row={course} />}>
                编辑详细介绍
              </DialogButton>
              <DialogButton access={access} dialog={<CourseEditor row={course} />}>
                编辑课程
              </DialogButton>
            </>
          }
          tabs={[
            { label: '课程', children: <Details {...course} /> },
            { label: '章节', children: <Chapters courseId={id} /> },
            { label: '课节', children: <Lessons courseId={id} /> },
            canSeeCodes && { label: '教材码', children: <CourseCodes courseId={id} /> },
            { label: '考试', children: <CourseExams courseId={id} /> },
            canSeePapers && {
              label: '考试批改',
              children: <Papers kind="exam" scope={{ studentCourseId: id }} />,
            },
          ]}
        />
      )}
    </Loaded>
  );
}

function Details(course: Course): ReactNode {
  return (
    <DetailList
      details={[
        ['课程名称', course.title],
        ['课程分类', course.categoryName],
        ['创建时间', course.createTime],
        ['课节数', `${course.lessonCount} 节`],
        ['课节单价', `${formatYuan(course.lessonPrice)} 元`],
        ['收费方式', labelOf(labels.chargeMode, course.chargeMode)],
        [
          '教材',
          course.bookName && `${course.bookName}，${formatYuan(course.bookPrice ?? 0)} 元`,
          'filled',
        ],
        ['课程简介', course.briefIntroduction, 'filled'],
        ['详细介绍', course.intro && <RichText key="intro" html={course.intro} />, 'filled'],
      ]}
    />
  );
}
