import { lessons, videoUploads } from '@shared/curriculum';
import type { Stage } from '@server/platform';
import clipUrl from './clip.mp4?inline';

const CLIP_SECONDS = 8;

/** One clip, small enough to be a single part, on the first lesson of every course. */
export async function addVideos({ admin, courses }: Stage): Promise<void> {
  const bytes = Buffer.from(clipUrl.slice(clipUrl.indexOf(',') + 1), 'base64');
  const file = new File([bytes], '课前热身：跳动的小球.mp4');
  const { id } = await admin(videoUploads.start, { name: file.name, size: file.size });
  await admin(videoUploads.putPart, { id, number: 1, file });
  await admin(videoUploads.complete, { id });
  for (const { id: courseId } of courses) {
    const [first] = await admin(lessons.ofCourse, { courseId });
    if (first)
      await admin(lessons.edit, { id: first.id, videoId: id, durationSeconds: CLIP_SECONDS });
  }
}
