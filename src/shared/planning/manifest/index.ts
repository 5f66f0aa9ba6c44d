import { familyInvitations, termRenewals } from '../renewals/contract';
import { rollovers } from '../rollover/contract';
import { board } from '../board/contract';
import { closures } from '../closures/contract';
import { campusHours, teacherHours } from '../hours/contract';
import { teacherLeave } from '../teacher-leave/contract';
import { termPlans, travels } from '../timetable/contract';
import type { planningMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    planning: {
      menu: typeof planningMenu;
      topics: 'hours' | 'rollover' | 'renewal' | 'teacherLeave' | 'closure' | 'travel';
    };
  }
}

export const planningCalls = {
  board,
  campusHours,
  rollovers,
  closures,
  teacherHours,
  teacherLeave,
  termPlans,
  travels,
  termRenewals,
  familyInvitations,
};
