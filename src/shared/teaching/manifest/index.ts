import { comments } from '../attendance/comments';
import { attendance } from '../attendance/contract';
import { calendars } from '../calendars/contract';
import { classTeachers } from '../classes/class-teachers';
import { classes } from '../classes/contract';
import { classSheets } from '../classes/sheet';
import { classrooms } from '../classrooms';
import { holidays } from '../holidays/contract';
import { holidayNotices } from '../holidays/holiday-notices';
import { leave } from '../leave/contract';
import { suspensions } from '../leave/suspensions';
import { scheduling } from '../scheduling/contract';
import { seats } from '../seats/contract';
import { terms } from '../terms/contract';
import { waiting } from '../waiting';
import type { teachingMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    teaching: {
      menu: typeof teachingMenu;
      topics:
        | 'classroom'
        | 'class'
        | 'enrolment'
        | 'schedule'
        | 'holiday'
        | 'attendance'
        | 'comment'
        | 'seat';
    };
  }
}

export const teachingCalls = {
  classrooms,
  classes,
  calendars,
  scheduling,
  terms,
  holidays,
  holidayNotices,
  classTeachers,
  attendance,
  leave,
  comments,
  waiting,
  seats,
  suspensions,
  classSheets,
};
