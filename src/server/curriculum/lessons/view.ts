import type { Lesson } from '@shared/curriculum';
import type { Db, Query } from '@server/platform';

export const LESSON = { table: 'lesson', label: '课节' } as const;

export function lessonView(db: Db): Query<'lesson', Lesson> {
  return db
    .selectFrom('lesson')
    .leftJoin('chapter', 'chapter.id', 'lesson.chapterId')
    .leftJoin('video', 'video.id', 'lesson.videoId')
    .selectAll('lesson')
    .select([
      'chapter.name as chapterName',
      'lesson.minutes as lessonDuration',
      'video.aliVideoId',
      'video.title as videoTitle',
    ]);
}

/** In teaching order. */
export function lessonsOfCourse(db: Db, courseId: string): Promise<Lesson[]> {
  return lessonView(db)
    .where('lesson.courseId', '=', courseId)
    .orderBy('lesson.sortNo')
    .orderBy('lesson.id')
    .execute();
}
