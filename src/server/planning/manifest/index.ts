import { planningCalls, planningMenu } from '@shared/planning';
import { routesOf, type Area } from '@server/platform';
import { boardHandlers } from '../board/handlers';
import { boardTables } from '../board/tables';
import { closureHandlers } from '../closures/handlers';
import { markOvertaken } from '../closures/notices';
import { closureTables, closureWords } from '../closures/tables';
import { campusHoursHandlers, teacherHoursHandlers } from '../hours/handlers';
import { hoursTables, hoursWords } from '../hours/tables';
import { teachersAway } from '../hours/view';
import { teacherLeaveHandlers } from '../teacher-leave/handlers';
import { teacherLeaveTables, teacherLeaveWords } from '../teacher-leave/tables';
import { countLessonsInLeave } from '../teacher-leave/view';
import { planningExport } from './exported';
import { familyInvitationHandlers } from '../renewals/family';
import { moveHolds, releaseOnRenewal } from '../renewals/following';
import { termRenewalHandlers } from '../renewals/handlers';
import { renewalTables, renewalWords } from '../renewals/tables';
import { countRenewalWork } from '../renewals/tasks';
import { rolloverHandlers } from '../rollover/handlers';
import { rolloverTables, rolloverWords } from '../rollover/tables';
import { termPlanHandlers } from '../timetable/handlers';
import { travelHandlers } from '../travel/handlers';
import { travelTables, travelWords } from '../travel/tables';

export const planningArea = {
  routes: routesOf(planningCalls, {
    board: boardHandlers,
    campusHours: campusHoursHandlers,
    rollovers: rolloverHandlers,
    closures: closureHandlers,
    teacherHours: teacherHoursHandlers,
    teacherLeave: teacherLeaveHandlers,
    termPlans: termPlanHandlers,
    travels: travelHandlers,
    termRenewals: termRenewalHandlers,
    familyInvitations: familyInvitationHandlers,
  }),
  menu: planningMenu,
  tables: {
    ...boardTables,
    ...closureTables,
    ...hoursTables,
    ...renewalTables,
    ...rolloverTables,
    ...teacherLeaveTables,
    ...travelTables,
  },
  words: {
    ...closureWords,
    ...hoursWords,
    ...renewalWords,
    ...rolloverWords,
    ...teacherLeaveWords,
    ...travelWords,
  },
  hooks: {
    countLessonsInLeave,
    countRenewalWork,
    teachersAway,
    lessonsChanging: markOvertaken,
    enrolled: releaseOnRenewal,
    classChanged: moveHolds,
  },
  demo: () => import('./demo'),
  exported: planningExport,
} satisfies Area;
