import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { lessons, type Lesson } from '@shared/curriculum';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { secondsText } from '@kit/display';
import { VideoPlayer } from './VideoPlayer';

export function LessonVideo({ videoId, videoTitle, durationSeconds }: Lesson): ReactNode {
  if (!videoId) return null;
  return (
    <div className="lesson-video">
      <Typography.Paragraph ellipsis>
        视频：{videoTitle}
        {durationSeconds ? `（${secondsText(durationSeconds)}）` : ''}
      </Typography.Paragraph>
      <VideoPlayer key={videoId} videoId={videoId} />
    </div>
  );
}

/** A class may have more lessons than its course has written, and those have no video. */
export function ClassLessonVideo(at: { courseId: string; lessonId: string }): ReactNode {
  const mayWatch = useCan(lessons.get.access);
  const written = useRead(lessons.ofCourse, mayWatch ? { courseId: at.courseId } : null).data;
  const lesson = written?.find(({ id }) => id === at.lessonId);
  return lesson && <LessonVideo {...lesson} />;
}
