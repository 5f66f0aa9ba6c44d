import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { SELECT_A_RECORD } from '@shared/platform';
import {
  homeworkLibraries,
  lessonHomework,
  type LessonHomework,
  type Library,
} from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { useCommand } from '@kit/api';
import { Hint, useClose } from '@kit/display';
import { countColumn, PickerDialog, useList } from '@kit/list';
import { LibraryLink, NewLibraryButton } from '../libraries/parts';
import { WorkList } from './WorkList';

interface OfLesson {
  studentLessonId: string;
  lessonTitle: string;
}

function Picker({ studentLessonId, lessonTitle }: OfLesson): ReactNode {
  const onClose = useClose();
  const list = useList(homeworkLibraries.unused, { studentLessonId }, {}, { keepsSelection: true });
  const add = useCommand(lessonHomework.addMany);
  const navigate = useNavigate();

  async function addAndWrite({ id }: { id: string }): Promise<void> {
    const { failure } = await add({ studentLessonId, ids: id });
    if (failure) return;
    onClose();
    await navigate(paths.library('homework', id));
  }

  return (
    <PickerDialog
      title="添加作业"
      list={list}
      search="作业名称"
      buttons={
        <NewLibraryButton
          kind="homework"
          name={`${lessonTitle} 作业`}
          onSaved={(library) => void addAndWrite(library)}
        />
      }
      columns={[
        { field: 'name', title: '作业名称', width: 300 },
        countColumn<Library>('questionCount', '题目数'),
        { field: 'remark', title: '备注', width: 300 },
      ]}
      whenEmpty="没有可以添加的作业，请先新增作业题库"
      note={<Hint>各校区学这门课程的学员都会看到。</Hint>}
      submitText="添加"
      whenNonePicked={SELECT_A_RECORD}
      onPick={(ids) => add({ studentLessonId, ids })}
    />
  );
}

const linkOf = (row: LessonHomework): ReactNode => (
  <LibraryLink
    kind="homework"
    id={row.onlineHomeworkLibraryId}
    name={row.onlineHomeworkLibraryName}
  />
);

export function Homework(lesson: OfLesson): ReactNode {
  const { studentLessonId } = lesson;
  return (
    <WorkList
      noun="作业"
      list={useList(lessonHomework.list, { studentLessonId })}
      work={lessonHomework}
      columns={[
        { field: 'onlineHomeworkLibraryName', title: '作业名称', width: 420, render: linkOf },
      ]}
      nameOf={(row) => row.onlineHomeworkLibraryName}
      adder={<Picker {...lesson} />}
    />
  );
}
