import { useState, type ReactNode } from 'react';
import { homeworkLibraries, type Library } from '@shared/contract/libraries';
import { SELECT_A_RECORD } from '@shared/contract/records';
import { lessonHomework, type LessonHomework } from '@shared/contract/set-work';
import { useCommand } from '../../kit/api/use-command';
import { countColumn } from '../../kit/list/columns';
import { PickerDialog } from '../../kit/list/PickerDialog';
import { useList } from '../../kit/list/use-list';
import { LibraryLink } from '../libraries/parts';
import { WorkList } from './WorkList';

type OfLesson = Pick<LessonHomework, 'studentLessonId'>;

function Picker({ studentLessonId, onClose }: OfLesson & { onClose: () => void }): ReactNode {
  const list = useList(homeworkLibraries.unused, { studentLessonId }, {}, { keepsSelection: true });
  const add = useCommand(lessonHomework.addMany);
  return (
    <PickerDialog
      title="添加作业"
      list={list}
      search="作业名称"
      filters={[]}
      columns={[
        { field: 'name', title: '作业名称', width: 300 },
        countColumn<Library>('questionCount', '题目数'),
        { field: 'remark', title: '备注', width: 300 },
      ]}
      whenEmpty="没有可以添加的作业，请先到“题库”里新增作业题库"
      note="各校区学这门课程的学员都会看到"
      submitText="添加"
      whenNonePicked={SELECT_A_RECORD}
      onPick={(ids) => add({ studentLessonId, ids })}
      onClose={onClose}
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

export function Homework({ studentLessonId }: OfLesson): ReactNode {
  const [isPicking, setIsPicking] = useState(false);
  return (
    <>
      <WorkList
        noun="作业"
        list={useList(lessonHomework.list, { studentLessonId })}
        removeMany={lessonHomework.removeMany}
        columns={[
          { field: 'onlineHomeworkLibraryName', title: '作业名称', width: 500, render: linkOf },
        ]}
        nameOf={(row) => row.onlineHomeworkLibraryName}
        onAdd={() => setIsPicking(true)}
      />
      {isPicking && (
        <Picker studentLessonId={studentLessonId} onClose={() => setIsPicking(false)} />
      )}
    </>
  );
}
