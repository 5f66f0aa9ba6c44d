import { plainly, type Words } from '@server/platform';
import { requestWords } from '../requests/words';

export const familyWords: Words = {
  ...plainly({
    familyLink: '家长链接',
  }),
  ...requestWords,
};
