import { familyLinks } from '../links';
import { familyHome } from '../page/home';
import type { familyMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    family: { menu: typeof familyMenu; topics: 'familyLink' };
  }
}

export const familyCalls = {
  familyLinks,
  familyHome,
};
