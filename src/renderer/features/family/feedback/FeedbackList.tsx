import { Empty, Flex, Pagination, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { lessonFeedback, type LessonFeedback } from '@shared/family';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { Hint, Loaded } from '@kit/display';
import { lessonNameOf, whenOf } from '@features/teaching';
import { Pictures } from './Pictures';
import './feedback.css';

const LESSONS_A_PAGE = 5;

function Lesson(lesson: LessonFeedback): ReactNode {
  return (
    <section className="feedback-part">
      <Flex gap="0 12px" align="baseline" wrap>
        <Typography.Text strong>
          {lesson.clazzName} · {lessonNameOf(lesson.number, lesson.lessonTitle)}
        </Typography.Text>
        <Hint>{whenOf(lesson)}</Hint>
        {lesson.canChange && <Link to={paths.feedback(lesson.id)}>修改或撤回</Link>}
      </Flex>
      {lesson.parts.map((part) => (
        <div key={part.studentId}>
          <Hint>
            {part.teacherName}给{part.studentId ? (part.studentName ?? '一位学员') : '全班'}
          </Hint>
          <p className="feedback-text">{part.text}</p>
          <Pictures part={part} />
        </div>
      ))}
    </section>
  );
}

/** What families have been sent, of a class or of one child, latest lesson first. */
export function FeedbackList(whose: { classId: string } | { studentId: string }): ReactNode {
  const [pageNo, setPageNo] = useState(1);
  const reading = useRead(lessonFeedback.list, { ...whose, pageNo, pageSize: LESSONS_A_PAGE });
  return (
    <Loaded reading={reading}>
      {({ records, total }) => (
        <div className="feedback-list">
          {total === 0 && <Empty description="还没有课后反馈。老师点名之后就可以写给家长" />}
          {records.map((lesson) => (
            <Lesson key={lesson.id} {...lesson} />
          ))}
          <Pagination
            size="small"
            align="end"
            hideOnSinglePage={pageNo === 1}
            showSizeChanger={false}
            current={pageNo}
            pageSize={LESSONS_A_PAGE}
            total={total}
            onChange={setPageNo}
          />
        </div>
      )}
    </Loaded>
  );
}
