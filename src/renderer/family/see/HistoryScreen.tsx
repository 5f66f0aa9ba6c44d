import type { ReactNode } from 'react';
import { Loaded, Screen } from '@phone';
import { useRead, type Result } from '../calls';
import type { ScreenProps } from '../screens';
import { LessonCard } from './LessonCard';
import { Some } from './Some';
import { counted, passageInWords } from './words';

function costOf({ uses, isUnpaid }: Result<'history'>[number]): string {
  const parts = uses.map(({ kind, name, lessonNumber }) => {
    if (kind === 'timeCard') return `用“${name}”`;
    return `扣 ${counted(kind, lessonNumber)}${kind === 'pack' ? `（${name}）` : ''}`;
  });
  return parts.join('，') || (isUnpaid ? '还没缴费' : '没有扣课时');
}

export function HistoryScreen({ home, child: { studentId, name } }: ScreenProps): ReactNode {
  return (
    <Screen title={`${name}的上课记录`} back={['home', studentId]}>
      <Loaded reading={useRead('history', { studentId })}>
        {(lessons) => (
          <Some whenNone="还没有上过课">
            {lessons.map((lesson) => (
              <LessonCard key={lesson.id} lesson={lesson} today={home.today}>
                <small>
                  {[costOf(lesson), passageInWords(lesson)].filter(Boolean).join(' · ')}
                </small>
              </LessonCard>
            ))}
          </Some>
        )}
      </Loaded>
    </Screen>
  );
}
