import { Radio, Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import { letterOf, questionTypes } from '@shared/curriculum';
import type { Posed } from '@shared/study';
import { Hint, RichText } from '@kit/display';
import { Picture } from '@kit/files';
import './questions.css';

interface Props {
  question: Posed & { optionList: { isChosen?: number }[] };
  /** What a student answered, shown before the analysis. */
  children?: ReactNode;
}

export function QuestionView({ question, children }: Props): ReactNode {
  const { sortNo, title, type, content, image, optionList, answerAnalysis } = question;
  return (
    <article className="question">
      <Typography.Title level={5}>
        {sortNo}. {title} <Tag>{labelOf(questionTypes, type)}</Tag>
      </Typography.Title>
      {content && <RichText html={content} />}
      {image && <Picture key={image} path={image} />}
      {optionList.map((option, at) => (
        <div key={option.id} className="question-option">
          <Radio disabled checked={Boolean(optionList[at]?.isChosen)}>
            {letterOf(at)}. {option.content}
          </Radio>
          {optionList[at]?.isChosen === 1 && <Tag color="processing">学员选择</Tag>}
          {option.isRight === 1 && <Tag color="success">正确答案</Tag>}
        </div>
      ))}
      {children}
      {answerAnalysis && (
        <section className="question-analysis">
          <Hint>答案解析</Hint>
          <RichText html={answerAnalysis} />
        </section>
      )}
    </article>
  );
}
