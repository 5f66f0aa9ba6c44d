import { lessonFeedback } from '@shared/family';
import { sampleJpeg } from '../../files/sample-files';
import type { SweptArea } from '../campus';

export const feedback: SweptArea = () =>
  Promise.resolve(async ({ clerk, mark, taughtLessonId: id, usual: { studentId } }) => {
    const upload = async () => (await clerk.call(lessonFeedback.upload, { file: sampleJpeg() })).id;
    const [sent, unsent] = [await upload(), await upload()];
    const parts = [
      { version: 0, text: mark, pictureIds: [sent] },
      { version: 0, text: mark, studentId },
    ];
    await clerk.call(lessonFeedback.save, { id, parts });
    return {
      lessonFeedback: {
        all: { id, file: sampleJpeg() },
        picture: { id: sent },
        save: [
          { parts: [{ version: 1, text: '改过', studentId }] },
          { parts: [{ version: 1, pictureIds: [unsent] }] },
        ],
      },
    };
  });
