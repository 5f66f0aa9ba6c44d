import { lazy } from '@kit/page';

export const planningScreens = {
  'renewals/Renewals': lazy(() => import('./renewals/Renewals')),
  'rollover/RolloverList': lazy(() => import('./rollover/RolloverList')),
  'rollover/RolloverPage': lazy(() => import('./rollover/RolloverPage')),
  'board/CampusBoard': lazy(() => import('./board/CampusBoard')),
  'closures/ClosureList': lazy(() => import('./closures/ClosureList')),
  'teacher-leave/TeacherTimes': lazy(() => import('./teacher-leave/TeacherTimes')),
  'timetable/Timetabler': lazy(() => import('./timetable/Timetabler')),
};
