import { familyLinks } from '../links';
import { familyCalendar } from '../page/calendar';
import { familyHome } from '../page/home';
import { familyRecords } from '../page/records';
import type { familyMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    family: { menu: typeof familyMenu; topics: 'familyLink' };
  }
}

export const familyCalls = {
  familyLinks,
  familyHome,
  familyRecords,
  familyCalendar,
};
