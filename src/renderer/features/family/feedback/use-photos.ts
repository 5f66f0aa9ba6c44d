import { useRef, useState } from 'react';
import { lessonFeedback, mostPicturesFor } from '@shared/family';
import { feedback } from '@base/feedback';
import { useCommand } from '@kit/api';
import { shrink } from './shrink';
import type { Draft } from './use-drafts';

interface Photo {
  file: File;
  draft: Draft;
}

export interface Photos {
  /** Chosen, and not yet on the server. */
  waiting: Photo[];
  /** Why they have stopped going. */
  fault: string | undefined;
  roomIn: (draft: Draft) => number;
  add: (draft: Draft, files: File[]) => void;
  retry: () => void;
  giveUp: () => void;
}

/** Shrinks and uploads one at a time, in the order chosen. After a failure the rest wait for a retry. */
export function usePhotos(): Photos {
  const upload = useCommand(lessonFeedback.upload, { quiet: true });
  const [waiting, setWaiting] = useState<Photo[]>([]);
  const [fault, setFault] = useState<string>();
  const line = useRef({ photos: waiting, isMoving: false });

  function queue(photos: Photo[]): void {
    line.current.photos = photos;
    setWaiting(photos);
  }

  async function faultOfSending({ file, draft }: Photo): Promise<string | undefined> {
    const small = await shrink(file);
    if (!small) {
      feedback.warning(`“${file.name}”不是能打开的照片，没有添加`);
      return undefined;
    }
    const answer = await upload({ file: small });
    if (!answer.failure) draft.addPicture(answer.result.id);
    return answer.failure?.message;
  }

  async function move(): Promise<void> {
    if (line.current.isMoving) return;
    line.current.isMoving = true;
    setFault(undefined);
    for (let next; (next = line.current.photos[0]); queue(line.current.photos.slice(1))) {
      const message = await faultOfSending(next);
      setFault(message);
      if (message) break;
    }
    line.current.isMoving = false;
  }

  const roomIn = ({ part: { studentId }, pictureIds }: Draft): number =>
    mostPicturesFor(studentId) -
    pictureIds.length -
    waiting.filter(({ draft }) => draft.part.studentId === studentId).length;

  return {
    waiting,
    fault,
    roomIn,
    add(draft, files) {
      const taken = files.slice(0, roomIn(draft));
      if (taken.length < files.length)
        feedback.warning(
          `最多 ${mostPicturesFor(draft.part.studentId)} 张，只添加了前 ${taken.length} 张`,
        );
      queue([...line.current.photos, ...taken.map((file) => ({ file, draft }))]);
      void move();
    },
    retry: () => void move(),
    giveUp() {
      queue([]);
      setFault(undefined);
    },
  };
}
