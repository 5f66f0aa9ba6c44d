import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import {
  courseExams,
  examLibraries,
  lessons,
  type CourseExam,
  type Library,
  type OfCourse,
} from '@shared/curriculum';
import { useRead } from '@kit/api';
import { NumberInput, SearchSelect } from '@kit/controls';
import { Field, joined, RecordDialog, StoredName, type EditorProps } from '@kit/form';
import { useList, type Column } from '@kit/list';
import { LibraryLink, NewLibraryButton } from '../libraries/parts';
import { WorkList } from './WorkList';

const ExamField = Field<keyof CourseExam>;

function LibraryChoice({ courseId }: OfCourse): ReactNode {
  const form = Form.useFormInstance<CourseExam>();

  function choose({ id, name }: Library): void {
    form.setFieldsValue({ onlineExamLibraryId: id, onlineExaminationLibraryName: name });
  }

  return (
    <>
      <ExamField name="onlineExamLibraryId" label="考试题库" required span="double">
        <SearchSelect
          endpoint={examLibraries.unused}
          toInput={(keyword) => ({ studentCourseId: courseId, keyword })}
          toChoices={({ records }) =>
            records.map(({ id, name, questionCount }) => ({
              value: id,
              label: name,
              detail: `${name}（${questionCount} 题）`,
            }))
          }
          known={<StoredName<CourseExam> field="onlineExaminationLibraryName" />}
          whenNone="没有可选的考试题库，请先新增"
        />
      </ExamField>
      <Form.Item label=" ">
        <NewLibraryButton kind="exam" onSaved={choose} />
      </Form.Item>
    </>
  );
}

function ExamEditor({ courseId, ...editor }: EditorProps<CourseExam> & OfCourse): ReactNode {
  const { data = [], isFetching } = useRead(lessons.ofCourse, { courseId });
  const options = data.map(({ id, sortNo, title }) => ({
    value: id,
    label: `${sortNo}. ${title}`,
  }));
  return (
    <RecordDialog
      {...editor}
      records={courseExams}
      title={editor.row ? '编辑考试' : '添加考试'}
      width={600}
      merging={{ lists: ['lessonIds'] }}
      defaults={{ studentCourseId: courseId }}
    >
      <LibraryChoice courseId={courseId} />
      <ExamField name="minute" label="考试时长" required as={NumberInput} suffix="分钟" />
      <ExamField
        name="lessonIds"
        label="关联课节"
        tooltip="这些课节都解锁后，学员才能开考；不选则随时可考"
        span="double"
        {...joined()}
      >
        <Select
          mode="multiple"
          showSearch={{ optionFilterProp: 'label' }}
          loading={isFetching}
          options={options}
        />
      </ExamField>
    </RecordDialog>
  );
}

const columns: Column<CourseExam>[] = [
  {
    field: 'onlineExaminationLibraryName',
    title: '考试名称',
    width: 190,
    render: (row) => (
      <LibraryLink
        kind="exam"
        id={row.onlineExamLibraryId}
        name={row.onlineExaminationLibraryName}
      />
    ),
  },
  { field: 'minute', title: '考试时长（分钟）', width: 130, kind: 'count' },
  { field: 'lessonNames', title: '关联课节', width: 190 },
];

export function CourseExams({ courseId }: OfCourse): ReactNode {
  return (
    <WorkList
      noun="考试"
      list={useList(courseExams.list, { studentCourseId: courseId })}
      work={courseExams}
      columns={columns}
      nameOf={(row) => row.onlineExaminationLibraryName}
      adder={<ExamEditor courseId={courseId} />}
      editorOf={(row) => <ExamEditor courseId={courseId} row={row} />}
    />
  );
}
