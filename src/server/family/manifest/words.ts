import { plainly, type Words } from '@server/platform';

export const familyWords: Words = {
  ...plainly({
    familyLink: '家长链接',
  }),
};
