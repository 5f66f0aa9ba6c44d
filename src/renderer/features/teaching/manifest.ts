import { lazy } from '@kit/page';

export const teachingScreens = {
  'classes/ClassList': lazy(() => import('./classes/ClassList')),
  'classrooms/ClassroomList': lazy(() => import('./classrooms/ClassroomList')),
  'calendars/CourseTablePrint': lazy(() => import('./calendars/CourseTablePrint')),
  'calendars/WeekView': lazy(() => import('./calendars/WeekView')),
  'class-teachers/ClassTeacher': lazy(() => import('./classes/class-teachers/ClassTeacher')),
  'holidays/HolidayCalendar': lazy(() => import('./holidays/HolidayCalendar')),
  'leave/LeaveList': lazy(() => import('./leave/LeaveList')),
  'scheduling/ClassSchedule': lazy(() => import('./scheduling/ClassSchedule')),
  'seats/SeatList': lazy(() => import('./seats/SeatList')),
  'seats/SeatEditor': lazy(() => import('./seats/SeatEditor')),
};
