import { useEffect, useState, type ReactNode } from 'react';
import { PaperState } from '@shared/curriculum';
import type { StudyPaper } from '@shared/study';
import { Loaded, Screen, type Place } from '@phone';
import { useRead } from '../calls';
import { keepUnsent, unsentOf } from '../drafts';
import { Answering } from '../parts/Answering';
import { QuestionCard } from '../parts/QuestionCard';
import { Annotation, Score } from '../records';

function backFrom({ courseId, lessonId }: StudyPaper): Place {
  return lessonId ? ['lesson', courseId, lessonId] : ['course', courseId];
}

/** The questions whose last answer on this phone is not the one that was handed in. */
function lostAnswersOf({ id, questions }: StudyPaper): number[] {
  const unsent = unsentOf(id);
  return questions.flatMap(({ number, chosenOption, written }) => {
    const reply = unsent[number];
    if (!reply) return [];
    const isSame =
      (reply.chosenOption ?? reply.written?.trim()) === (chosenOption ?? written ?? '');
    return isSame ? [] : number;
  });
}

function Outcome({ paper }: { paper: StudyPaper }): ReactNode {
  const [lost] = useState(() => lostAnswersOf(paper));
  useEffect(() => {
    keepUnsent(paper.id, {});
    scrollTo(0, 0);
  }, [paper.id]);

  return (
    <Screen title={paper.name} back={backFrom(paper)}>
      <section className="card outcome">
        <Score {...paper} />
        {paper.ranOutOfTime && <small>时间到，已自动交卷</small>}
        {paper.petal > 0 && <p className="petals reward">这节课得到 {paper.petal} 片花瓣</p>}
        {lost.length > 0 && (
          <p className="complaint">第 {lost.join('、')} 题最后的改动没能在提交前送到，请告诉老师</p>
        )}
        <Annotation {...paper} />
      </section>
      {paper.questions.map((question) => (
        <QuestionCard key={question.number} question={question} />
      ))}
    </Screen>
  );
}

export function PaperScreen({ paperId }: { paperId: string }): ReactNode {
  const reading = useRead('paper', { paperId });
  return (
    <Loaded reading={reading} isWholeScreen>
      {(paper) =>
        paper.state === PaperState.answering ? (
          <Answering
            paper={paper}
            readAt={reading.readAt}
            back={backFrom(paper)}
            reload={reading.reload}
          />
        ) : (
          <Outcome paper={paper} />
        )
      }
    </Loaded>
  );
}
