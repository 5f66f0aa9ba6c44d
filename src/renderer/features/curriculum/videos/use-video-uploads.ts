import { useEffect, useState } from 'react';
import type { UploadStatus } from '@shared/host/upload/upload';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { useHostEvent } from '@base/host/use-host-event';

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
