import { useState, type ReactNode } from 'react';
import { FAMILY_PATH, mediaPathOf } from '@shared/platform';
import { Empty, Loaded, Screen } from '@phone';
import { useRead, type Result } from '../calls';
import type { ScreenProps } from '../screens';
import { dateInWords } from '../see/words';
import './feedback.css';

type Part = Result<'feedback'>['lessons'][number]['parts'][number];

/** A tap widens it in place, where the phone's own long press can save it. */
function Photo({ src }: { src: string }): ReactNode {
  const [isWide, setIsWide] = useState(false);
  return (
    <button aria-pressed={isWide} onClick={() => setIsWide(!isWide)}>
      <img src={src} alt="课堂照片" loading="lazy" />
    </button>
  );
}

function Words({ part, home, child }: ScreenProps & { part: Part }): ReactNode {
  const folder = `${mediaPathOf(home.linkId, FAMILY_PATH)}/feedback`;
  return (
    <section className={part.isOwn ? 'feedback own' : 'feedback'}>
      <small>
        {part.teacherName} 写给{part.isOwn ? child.name : '全班'}
      </small>
      {part.text && <p>{part.text}</p>}
      {part.pictureIds.length > 0 && (
        <div className="photos">
          {part.pictureIds.map((id) => (
            <Photo key={id} src={`${folder}/${id}`} />
          ))}
        </div>
      )}
    </section>
  );
}

function Lessons({ pageNo, ...props }: ScreenProps & { pageNo: number }): ReactNode {
  const reading = useRead('feedback', { studentId: props.child.studentId, pageNo });
  const [wantsMore, setWantsMore] = useState(false);
  return (
    <Loaded reading={reading}>
      {({ lessons, hasMore }) => (
        <>
          {pageNo === 1 && lessons.length === 0 && !hasMore && (
            <Empty>还没有反馈。老师课后写了，就会出现在这里</Empty>
          )}
          {lessons.map((lesson) => (
            <article key={lesson.id} className="card">
              <div>
                <h3>{lesson.clazzName}</h3>
                <small>
                  {dateInWords(lesson.startDate, props.home.today)} {lesson.beginTime} ·{' '}
                  {lesson.lessonTitle}
                </small>
              </div>
              {lesson.parts.map((part) => (
                <Words key={String(part.isOwn)} {...props} part={part} />
              ))}
            </article>
          ))}
          {hasMore && wantsMore && <Lessons {...props} pageNo={pageNo + 1} />}
          {hasMore && !wantsMore && (
            <button className="quiet" onClick={() => setWantsMore(true)}>
              更早的反馈
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}

export function FeedbackScreen(props: ScreenProps): ReactNode {
  return (
    <Screen title={`${props.child.name}的课后反馈`} back={['home', props.child.studentId]}>
      <Lessons {...props} pageNo={1} />
    </Screen>
  );
}
