import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { courses, lessons, type Lesson, type OfCourse } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { DialogButton, NumberInput } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { RecordList } from '@kit/list';
import { LessonEditor } from './LessonEditor';
import { useHasPetals } from './use-has-petals';

function DurationDialog({ courseId }: OfCourse): ReactNode {
  const endpoint = courses.setLessonDuration;
  return (
    <FormDialog
      title={endpoint.summary}
      width={420}
      endpoint={endpoint}
      initialValues={{ courseId }}
    >
      <Typography.Paragraph type="secondary">
        这门课程的全部课节都会改成这个时长。已经排好的课不变。
      </Typography.Paragraph>
      <Field name="lessonDuration" label="时长" required as={NumberInput} suffix="分钟" />
    </FormDialog>
  );
}

const linkTo = ({ courseId, id }: Lesson, text: string): ReactNode => (
  <Link to={paths.lesson(courseId, id)}>{text}</Link>
);

export function Lessons({ courseId }: OfCourse): ReactNode {
  const hasPetals = useHasPetals(courseId);
  return (
    <RecordList<Lesson, OfCourse>
      records={lessons}
      sheets={lessons}
      scope={{ courseId }}
      buttons={
        <DialogButton
          access={courses.setLessonDuration.access}
          dialog={<DurationDialog courseId={courseId} />}
        >
          设置时长
        </DialogButton>
      }
      nameOf={(row) => row.title}
      search="标题"
      columns={[
        { field: 'sortNo', title: '序号', width: 70, sortable: true },
        { field: 'title', title: '标题', width: 220, render: (row) => linkTo(row, row.title) },
        { field: 'chapterName', title: '章节', width: 160 },
        { field: 'lessonDuration', title: '时长（分钟）', width: 100, kind: 'count' },
        hasPetals && { field: 'petal', title: '奖励花瓣', width: 90, kind: 'count' },
        hasPetals && { field: 'videoTitle', title: '视频', width: 180 },
      ]}
      actions={{ width: 52, render: (row) => linkTo(row, '详情') }}
      whenEmpty="还没有课节。课节由总部新增或导入；在那之前，班级的课显示为“第几课”"
      Editor={LessonEditor}
    />
  );
}
