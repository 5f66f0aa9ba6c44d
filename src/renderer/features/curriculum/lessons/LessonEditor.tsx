import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { limits } from '@shared/platform';
import {
  chapters,
  lessons,
  USUAL_LESSON_MINUTES,
  type Lesson,
  type OfCourse,
} from '@shared/curriculum';
import { useRead } from '@kit/api';
import { NumberInput } from '@kit/controls';
import { Field, OneAfterAnother, RecordDialog, type EditorProps, type InARun } from '@kit/form';
import { VideoField } from '../videos/VideoField';
import { useHasPetals } from './use-has-petals';

const LessonField = Field<keyof Lesson>;

type Props = EditorProps<Lesson> & OfCourse;

function LessonForm({ courseId, ...editor }: Props & InARun): ReactNode {
  const hasPetals = useHasPetals(courseId);
  const [isPreparingVideo, setIsPreparingVideo] = useState(false);
  const chapterReading = useRead(
    chapters.list,
    { courseId, pageSize: limits.pageSize },
    { uncached: true },
  );
  const chapterPage = chapterReading.data;
  const { data, failure } = useRead(lessons.ofCourse, editor.row ? null : { courseId }, {
    uncached: true,
  });
  const isLoading = !(data ?? failure) || !(chapterPage ?? chapterReading.failure);
  if (!editor.row && isLoading) return null;

  // A new lesson follows the last one, and is usually like it.
  const {
    sortNo = 0,
    chapterId = chapterPage?.records[0]?.id,
    petal,
    lessonDuration = USUAL_LESSON_MINUTES,
  } = data?.at(-1) ?? {};
  return (
    <RecordDialog
      {...editor}
      records={lessons}
      merging={{ parts: [['videoId', 'durationSeconds']] }}
      isWaiting={isPreparingVideo}
      defaults={{ courseId, sortNo: sortNo + 1, chapterId, petal, lessonDuration }}
    >
      <LessonField name="title" label="标题" required span="double" />
      <LessonField name="chapterId" label="章节">
        <Select
          allowClear
          options={chapterPage?.records.map(({ id, name }) => ({ value: id, label: name }))}
          labelRender={({ label }) => label ?? (editor.row ?? data?.at(-1))?.chapterName}
          notFoundContent="这门课程还没有章节"
        />
      </LessonField>
      <LessonField
        name="sortNo"
        label="序号"
        required
        tooltip="课节按序号从小到大讲。改动顺序后，各班还没上的课会跟着调整。"
        as={NumberInput}
      />
      <LessonField name="lessonDuration" label="时长" as={NumberInput} suffix="分钟" />
      {hasPetals && (
        <>
          <LessonField name="petal" label="奖励花瓣" required as={NumberInput} suffix="片" />
          <LessonField name="videoId" label="视频" span="wide">
            <VideoField onPreparing={setIsPreparingVideo} />
          </LessonField>
        </>
      )}
    </RecordDialog>
  );
}

export function LessonEditor(editor: Props): ReactNode {
  return (
    <OneAfterAnother>{(onNext) => <LessonForm {...editor} onNext={onNext} />}</OneAfterAnother>
  );
}
