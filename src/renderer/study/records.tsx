// What was handed in, and how it went.
import { Fragment, type ReactNode } from 'react';
import { PaperState } from '@shared/curriculum';
import { dayInWords, type PaperSummary } from '@shared/study';
import { Empty, hrefOf, Loaded, Screen } from '@phone';
import { useRead } from './calls';
import { QuestionCard } from './parts/QuestionCard';

export function Score({ state, rightCount, questionCount }: PaperSummary): ReactNode {
  if (state !== PaperState.marked) return <p className="score">已提交，等老师批改</p>;
  return (
    <p className="score">
      答对 <strong>{rightCount}</strong> / {questionCount} 题
    </p>
  );
}

export function Annotation({ annotation }: PaperSummary): ReactNode {
  return (
    annotation && (
      <blockquote className="annotation">
        <strong>老师的评语</strong>
        {annotation}
      </blockquote>
    )
  );
}

export function MarksScreen(): ReactNode {
  return (
    <Screen title="成绩和评语" back={[]}>
      <Loaded reading={useRead('marks', {})}>
        {(papers) =>
          papers.length === 0 ? (
            <Empty>提交作业或考完试，成绩就会出现在这里</Empty>
          ) : (
            papers.map((paper) => (
              <a key={paper.id} className="card" href={hrefOf('paper', paper.id)}>
                <div className="row leads">
                  <div className="grow">
                    <h3>{paper.name}</h3>
                    <small>
                      {paper.courseTitle} · {paper.isExam ? '考试' : '作业'} ·{' '}
                      {dayInWords(paper.handInTime ?? '')}
                    </small>
                    <Score {...paper} />
                  </div>
                </div>
                <Annotation {...paper} />
              </a>
            ))
          )
        }
      </Loaded>
    </Screen>
  );
}

export function WrongAnswersScreen(): ReactNode {
  return (
    <Screen title="错题本" back={[]}>
      <Loaded reading={useRead('wrongAnswers', {})}>
        {(papers) =>
          papers.length === 0 ? (
            <Empty>还没有错题</Empty>
          ) : (
            papers.map(({ id, courseTitle, name, questions }) => (
              <Fragment key={id}>
                <h2>
                  {courseTitle} · {name}
                </h2>
                {questions.map((question) => (
                  <QuestionCard key={question.number} question={question} />
                ))}
              </Fragment>
            ))
          )
        }
      </Loaded>
    </Screen>
  );
}
