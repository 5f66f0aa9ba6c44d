import type { Migration } from '../schema';
import { frame } from './001-frame';
import { teaching } from './002-teaching';
import { money } from './003-money';
import { signIn } from './004-sign-in';
import { menus } from './005-menus';
import { announcements } from './006-announcements';
import { files } from './007-files';
import { imports } from './008-imports';
import { courseContent } from './009-course-content';
import { scheduling } from './010-scheduling';
import { attendance } from './011-attendance';
import { classMoves } from './012-class-moves';
import { wechat } from './013-wechat';
import { seats } from './014-seats';
import { leads } from './015-leads';
import { dayCloses } from './016-day-closes';
import { studentCare } from './017-student-care';
import { exams } from './018-exams';
import { videos } from './019-videos';
import { papers } from './020-papers';
import { study } from './021-study';
import { tallies } from './022-tallies';
import { chainIndexes } from './023-chain-indexes';
import { erasures } from './024-erasures';
import { closedDays } from './025-closed-days';
import { holidayNotices } from './026-holiday-notices';
import { lockedLogins } from './027-locked-logins';
import { outcomes } from './028-outcomes';
import { restorations } from './029-restorations';
import { oneChild } from './030-one-child';
import { chargeLines } from './031-charge-lines';
import { unscheduledLessons } from './032-unscheduled-lessons';
import { issuedInExams } from './033-issued-in-exams';
import { lastingWork } from './034-lasting-work';
import { otherPhones } from './035-other-phones';

/** A migration's number is its place here. Add to the end; never edit one that has been released. */
export const migrations: readonly Migration[] = [
  frame,
  teaching,
  money,
  signIn,
  menus,
  announcements,
  files,
  imports,
  courseContent,
  scheduling,
  attendance,
  classMoves,
  wechat,
  seats,
  leads,
  dayCloses,
  studentCare,
  exams,
  videos,
  papers,
  study,
  tallies,
  chainIndexes,
  erasures,
  closedDays,
  holidayNotices,
  lockedLogins,
  outcomes,
  restorations,
  oneChild,
  chargeLines,
  unscheduledLessons,
  issuedInExams,
  lastingWork,
  otherPhones,
];
