import { LessonPayment } from '@shared/desk';

export function describeDraws(draws: LessonPayment['draws']): string {
  return draws
    .map(({ kind, name, lessonNumber }) => {
      if (kind === 'class') return '1 节（本班的课）';
      return `${kind === 'pack' ? `${lessonNumber} 课时` : '1 次'}（${name}）`;
    })
    .join(' + ');
}
