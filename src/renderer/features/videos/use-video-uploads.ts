import { useEffect, useState } from 'react';
import type { UploadStatus } from '@shared/upload/upload';
import { bridge } from '../../app/host/bridge';
import { useHostEvent } from '../../app/host/use-host-event';
import { feedback } from '../../kit/feedback';

/** The host runs them, so they go on whatever becomes of the screen that began them. */
export function useVideoUploads(): UploadStatus[] {
  const [uploads, setUploads] = useState<UploadStatus[]>([]);
  useEffect(() => void bridge.listUploads().then(setUploads), []);
  useHostEvent('uploadsChanged', setUploads);
  return uploads;
}

/** Gives the upload's id, or tells the user why there is none. */
export async function startUpload(file: File): Promise<string | undefined> {
  const accepted = await bridge.startUpload({ file });
  if (accepted.status === 'queued') return accepted.id;
  feedback.warning(`${file.name}：${accepted.reason}`);
  return undefined;
}
