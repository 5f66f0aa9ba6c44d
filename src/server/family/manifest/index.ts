import { familyCalls, familyMenu } from '@shared/family';
import { routesOf, type Area } from '@server/platform';
import { linkHandlers } from '../links/handlers';
import { homeHandlers } from '../page/home';
import { linkTables, type LinkTables } from './tables/links';
import { familyWords } from './words';

declare module '@server/platform' {
  interface Tables extends LinkTables {}
}

export const familyArea = {
  routes: routesOf(familyCalls, {
    familyLinks: linkHandlers,
    familyHome: homeHandlers,
  }),
  menu: familyMenu,
  tables: {
    ...linkTables,
  },
  words: familyWords,
} satisfies Area;
