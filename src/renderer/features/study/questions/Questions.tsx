import type { ReactNode } from 'react';
import { letterOf, questionTypes } from '@shared/curriculum';
import { questions, type OfLibrary, type Question } from '@shared/study';
import { useCommand } from '@kit/api';
import { ActionLink, useCan } from '@kit/controls';
import { RecordList, type Column } from '@kit/list';
import { QuestionEditor } from './QuestionEditor';

function rightAnswerOf({ optionList }: Question): string | undefined {
  const at = optionList.findIndex(({ isRight }) => isRight);
  return optionList[at] && `${letterOf(at)}. ${optionList[at].content}`;
}

const columns: Column<Question>[] = [
  { field: 'sortNo', title: '题号', width: 60 },
  { field: 'title', title: '题目', width: 420 },
  { field: 'type', title: '题型', width: 80, known: questionTypes },
  { field: 'optionList', title: '正确答案', width: 200, render: rightAnswerOf },
];

export function Questions({ libraryId, count }: OfLibrary & { count: number }): ReactNode {
  const move = useCommand(questions.move);
  const canMove = useCan(questions.move.access);
  const mover = (label: string, id: string, sortNo: number): ReactNode => (
    <ActionLink disabled={sortNo < 1 || sortNo > count} onClick={() => move({ id, sortNo })}>
      {label}
    </ActionLink>
  );
  const movers = ({ id, sortNo }: Question): ReactNode => (
    <>
      {mover('上移', id, sortNo - 1)}
      {mover('下移', id, sortNo + 1)}
    </>
  );

  return (
    <RecordList<Question, OfLibrary>
      records={questions}
      sheets={questions}
      scope={{ libraryId }}
      nameOf={(row) => row.title}
      search="题目"
      filters={[{ kind: 'code', field: 'type', label: '题型', known: questionTypes }]}
      columns={columns}
      actions={canMove ? { width: 84, render: movers } : undefined}
      whenEmpty="还没有题目。题目由总部新增，或从 Excel 导入"
      Editor={QuestionEditor}
    />
  );
}
