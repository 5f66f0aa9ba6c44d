import type { Migration } from './schema';
import { frame } from './steps/001-frame';
import { teaching } from './steps/002-teaching';
import { money } from './steps/003-money';
import { signIn } from './steps/004-sign-in';
import { menus } from './steps/005-menus';
import { announcements } from './steps/006-announcements';
import { files } from './steps/007-files';
import { imports } from './steps/008-imports';
import { courseContent } from './steps/009-course-content';
import { scheduling } from './steps/010-scheduling';
import { attendance } from './steps/011-attendance';
import { classMoves } from './steps/012-class-moves';
import { wechat } from './steps/013-wechat';
import { seats } from './steps/014-seats';
import { leads } from './steps/015-leads';
import { dayCloses } from './steps/016-day-closes';
import { studentCare } from './steps/017-student-care';
import { exams } from './steps/018-exams';
import { videos } from './steps/019-videos';
import { papers } from './steps/020-papers';
import { study } from './steps/021-study';
import { tallies } from './steps/022-tallies';
import { chainIndexes } from './steps/023-chain-indexes';
import { erasures } from './steps/024-erasures';
import { closedDays } from './steps/025-closed-days';
import { holidayNotices } from './steps/026-holiday-notices';
import { lockedLogins } from './steps/027-locked-logins';
import { outcomes } from './steps/028-outcomes';
import { restorations } from './steps/029-restorations';
import { oneChild } from './steps/030-one-child';
import { chargeLines } from './steps/031-charge-lines';
import { unscheduledLessons } from './steps/032-unscheduled-lessons';
import { issuedInExams } from './steps/033-issued-in-exams';
import { lastingWork } from './steps/034-lasting-work';
import { otherPhones } from './steps/035-other-phones';
import { measuredTables } from './steps/036-measured-tables';
import { families } from './steps/037-families';
import { orders } from './steps/038-orders';
import { widerLedgers } from './steps/039-wider-ledgers';
import { payAccounts } from './steps/040-pay-accounts';
import { bookings } from './steps/041-bookings';
import { stockLists } from './steps/042-stock-lists';
import { customFields } from './steps/043-custom-fields';
import { history } from './steps/044-history';
import { nurseryGrades } from './steps/045-nursery-grades';
import { openings } from './steps/046-openings';
import { moves } from './steps/047-moves';
import { heldFiles } from './steps/048-held-files';
import { arrivals } from './steps/049-arrivals';
import { trialArrivals } from './steps/050-trial-arrivals';
import { offline } from './steps/051-offline';
import { studentIndexes } from './steps/052-student-indexes';
import { openingPauses } from './steps/053-opening-pauses';
import { familyLinks } from './steps/054-family-links';
import { wechatBindings } from './steps/055-wechat-bindings';
import { familyRequests } from './steps/056-family-requests';
import { feedback } from './steps/057-feedback';
import { enquiries } from './steps/058-enquiries';
import { news } from './steps/059-news';
import { books } from './steps/060-books';
import { pay } from './steps/061-pay';
import { statements } from './steps/062-statements';
import { codeTrades } from './steps/063-code-trades';
import { hours } from './steps/064-hours';
import { rollover } from './steps/065-rollover';
import { board } from './steps/066-board';
import { travelAndGrades } from './steps/067-travel-and-grades';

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
  measuredTables,
  families,
  orders,
  widerLedgers,
  payAccounts,
  bookings,
  stockLists,
  customFields,
  history,
  nurseryGrades,
  openings,
  moves,
  heldFiles,
  arrivals,
  trialArrivals,
  offline,
  studentIndexes,
  openingPauses,
  familyLinks,
  wechatBindings,
  familyRequests,
  feedback,
  enquiries,
  news,
  books,
  pay,
  statements,
  codeTrades,
  hours,
  rollover,
  board,
  travelAndGrades,
];
