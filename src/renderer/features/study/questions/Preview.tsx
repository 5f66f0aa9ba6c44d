import { Empty } from 'antd';
import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import { questions, type OfLibrary } from '@shared/study';
import { useRead } from '@kit/api';
import { Loaded } from '@kit/display';
import { QuestionView } from './QuestionView';

export function Preview({ libraryId }: OfLibrary): ReactNode {
  return (
    <Loaded reading={useRead(questions.list, { libraryId, pageSize: limits.questions })}>
      {({ records }) => (
        <div className="question-preview">
          {records.map((question) => (
            <QuestionView key={question.id} question={question} />
          ))}
          {records.length === 0 && <Empty description="还没有题目，请先在“题目”里添加" />}
        </div>
      )}
    </Loaded>
  );
}
