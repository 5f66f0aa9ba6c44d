import { Input } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { acceptanceTypes, exams, type Exam } from '@shared/exams';
import { CodeSelect, DateInput, NumberInput } from '@kit/controls';
import { Field, RecordDialog, StoredName, type EditorProps } from '@kit/form';
import { CourseSelect } from '@features/curriculum';

const ExamField = Field<keyof InputOf<typeof exams.add>>;

export function ExamEditor(editor: EditorProps<Exam>): ReactNode {
  return (
    <RecordDialog
      {...editor}
      records={exams}
      defaults={{ acceptanceType: 2, fullMark: 100, maxExtraScore: 20 }}
    >
      <ExamField name="examinationName" label="考试名称" required span="double" />
      <ExamField name="courseId" label="课程" required>
        <CourseSelect known={<StoredName<Exam> field="courseName" />} />
      </ExamField>
      <ExamField name="acceptanceSerialNumber" label="验收期号" required placeholder="如 2026-03" />
      <ExamField name="examinationDate" label="考试日期" required as={DateInput} />
      <ExamField name="signUpDeadline" label="报名截止日期" required as={DateInput} />
      <ExamField name="acceptanceType" label="考试类型" required>
        <CodeSelect known={acceptanceTypes} />
      </ExamField>
      <ExamField name="fullMark" label="满分" required as={NumberInput} suffix="分" />
      <ExamField name="maxExtraScore" label="附加分上限">
        <NumberInput suffix="分" placeholder="没有附加分" />
      </ExamField>
      <ExamField name="remark" label="备注" span="wide">
        <Input.TextArea rows={2} />
      </ExamField>
    </RecordDialog>
  );
}
