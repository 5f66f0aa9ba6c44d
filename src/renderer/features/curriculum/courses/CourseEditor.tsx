import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { labels, limits, type InputOf } from '@shared/platform';
import { categories, courseForms, courses, type Course } from '@shared/curriculum';
import { useRead } from '@kit/api';
import { CodeSelect, MoneyInput, NumberInput } from '@kit/controls';
import { Field, RecordDialog, StoredName, type EditorProps } from '@kit/form';
import { CourseSelect } from './CourseSelect';

const CourseField = Field<keyof InputOf<typeof courses.add>>;

/** A category decides how its courses are taught. */
function CategoryFields(): ReactNode {
  const form = Form.useFormInstance();
  const categoryId = Form.useWatch<string | null | undefined>('studentCourseCategoryId');
  const { data } = useRead(categories.list, { pageSize: limits.pageSize });
  const options = data?.records.map(({ id, name, includeOnLineType }) => ({
    value: id,
    label: name,
    mode: includeOnLineType,
  }));
  return (
    <>
      <CourseField name="studentCourseCategoryId" label="课程分类">
        <Select
          allowClear
          options={options}
          labelRender={({ label }) => label ?? <StoredName<Course> field="categoryName" />}
          notFoundContent="还没有分类"
          onSelect={(_id, { mode }) => form.setFieldValue('includeOnLineType', mode)}
        />
      </CourseField>
      <CourseField name="includeOnLineType" label="授课方式">
        <CodeSelect known={labels.includeOnLineType} disabled={Boolean(categoryId)} />
      </CourseField>
    </>
  );
}

export function CourseEditor(editor: EditorProps<Course>): ReactNode {
  return (
    <RecordDialog
      {...editor}
      records={courses}
      defaults={{ chargeMode: 0, isOneToOne: 0, includeOnLineType: 0 }}
    >
      <CourseField name="title" label="课程名称" required />
      <CategoryFields />
      <CourseField name="lessonCount" label="课节数" required as={NumberInput} suffix="节" />
      <CourseField
        name="lessonPrice"
        label="课节单价"
        required
        tooltip="新开的班级沿用这个单价；改价不影响已开的班级。"
        as={MoneyInput}
      />
      <CourseField
        name="chargeMode"
        label="收费方式"
        tooltip="按课节：请假不扣课。按课程：请假照扣，可免费补课。"
      >
        <CodeSelect known={labels.chargeMode} />
      </CourseField>
      <CourseField
        name="isOneToOne"
        label="班型"
        tooltip="一对一不开班：卖这门课程的课时包，再到“一对一”里约老师和教室。"
      >
        <CodeSelect known={courseForms} />
      </CourseField>
      <CourseField name="bookName" label="教材名称">
        <Input placeholder="报名时自动带出，可以不买" />
      </CourseField>
      <CourseField name="bookPrice" label="教材单价" as={MoneyInput} />
      <CourseField
        name="nextCourseId"
        label="下一级课程"
        tooltip="学期结转时，这门课的班级升到哪一门。"
      >
        <CourseSelect
          isForClass
          allowClear
          placeholder="不升级"
          known={<StoredName<Course> field="nextCourseName" />}
        />
      </CourseField>
      <CourseField name="briefIntroduction" label="课程简介" span="wide">
        <Input.TextArea rows={2} />
      </CourseField>
    </RecordDialog>
  );
}
