// In a browser the server reads and writes workbooks, and the browser's own downloads save them.
import { bytesOrRefusal, type SheetOutline } from '@shared/platform';
import { endpointAt } from '@shared/boot';
import type { Channels } from '@shared/host/bridge';
import type { Client } from '@shared/host/client';
import { describeFailure } from '../failure';

const KEEP_BLOB_MS = 60_000;

type FileChannels = Pick<
  Channels,
  'outlineWorkbook' | 'exportWorkbook' | 'download' | 'openSavedFile'
>;

const siblingOf = (path: string, name: string): string => path.replace(/\w+$/, name);

export function browserFileChannels(client: Client): FileChannels {
  const download: Channels['download'] = async ({ path, input, name }) => {
    const bytes = bytesOrRefusal(await client(endpointAt(path), input));
    if (!(bytes instanceof Uint8Array)) return { status: 'refused', reply: bytes };
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
    return { status: 'saved', fileId: null };
  };

  return {
    download,
    exportWorkbook: (call) => download({ ...call, path: siblingOf(call.path, 'exportXls') }),
    async outlineWorkbook({ path, file }) {
      const reply = await client(endpointAt(siblingOf(path, 'outlineImport')), { file });
      const failure = describeFailure(reply);
      return failure
        ? { status: 'failed', reason: failure.message }
        : { status: 'read', sheets: reply.body?.result as SheetOutline[] };
    },
    openSavedFile: () =>
      Promise.resolve({ status: 'failed', reason: '请在浏览器的下载列表里打开' }),
  };
}
