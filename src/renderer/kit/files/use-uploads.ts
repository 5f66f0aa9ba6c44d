import { useEffect, useRef, useState } from 'react';
import { faultOfFile, files, tooMany, type FileKind } from '@shared/platform';
import { feedback } from '@base/feedback';
import { announce } from '@base/store/api';
import { useCommand } from '../api/use-command';
import { useHoldForm } from '../form/CommandForm';

export const UPLOADING = '正在上传文件';

interface Options {
  kind: FileKind;
  maxCount: number;
  paths: readonly string[];
  onUploaded: (path: string) => void;
}

interface Uploads {
  /** The name of the file that is on its way. */
  current: string | undefined;
  /** Why files of the last choice were left out. */
  faults: string[];
  upload: (picked: File[]) => Promise<void>;
}

/** Sends the files one after another. A bad one does not stop the rest. */
export function useUploads(options: Options): Uploads {
  const { kind, maxCount, paths } = options;
  const [current, setCurrent] = useState<string>();
  const [faults, setFaults] = useState<string[]>([]);
  const send = useCommand(files.upload, { quiet: true });
  useHoldForm(current === undefined ? undefined : `${UPLOADING}，请稍候`);

  // The value may change while a file is on its way, and the form may be closed.
  const latest = useRef<Options>(undefined);
  useEffect(() => {
    latest.current = options;
    return () => void (latest.current = undefined);
  });

  async function faultOfSending(file: File): Promise<string | undefined> {
    setCurrent(file.name);
    const answer = await send({ file, kind });
    if (!answer.failure) {
      latest.current?.onUploaded(answer.result);
      return undefined;
    }
    const { failure } = answer;
    if (failure.kind === 'rejected' || failure.kind === 'expired') announce(failure, true);
    return failure.message;
  }

  async function upload(picked: File[]): Promise<void> {
    if (current !== undefined) return feedback.warning(UPLOADING);
    setFaults([]);
    let room = maxCount - paths.length;
    for (const file of picked) {
      if (!latest.current) return;
      const fault =
        faultOfFile(file, kind) ?? (room > 0 ? await faultOfSending(file) : tooMany(maxCount));
      if (fault) setFaults((shown) => [...shown, `${file.name}：${fault}`]);
      else room -= 1;
    }
    setCurrent(undefined);
  }

  return { current, faults, upload };
}
