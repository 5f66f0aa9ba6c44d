import { faultOfFile, WRONG_FORMAT, type files } from '@shared/platform';
import type { Handlers } from '../calls/handler';
import { Refusal } from '../http/refusal';
import { storeFile } from './store';
import { openFile } from './visible';

export const fileHandlers: Handlers<typeof files> = {
  upload: {
    async job({ file, kind }, { outside, commit }) {
      const fault = faultOfFile(file, kind ?? undefined);
      if (fault) throw Refusal.at('file', fault);
      return storeFile(outside, file, { isPrivate: false, commit });
    },
  },

  view: openFile,
  download: openFile,

  async previewPdf(input, context) {
    const file = await openFile(input, context);
    if (file.type !== 'application/pdf') throw new Refusal(WRONG_FORMAT);
    return file;
  },
};
