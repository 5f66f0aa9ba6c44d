import { plainly, type Words } from '@server/platform';

export const overviewWords: Words = {
  ...plainly({
    mergedFrom: '并入的档案',
  }),
};
