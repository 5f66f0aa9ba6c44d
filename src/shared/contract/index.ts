import { announcements, inbox } from './announcements';
import { attendance } from './attendance';
import { audit } from './audit';
import { backups } from './backups';
import { calendars } from './calendars';
import { candidates } from './candidates';
import { captcha } from './captcha';
import { categories } from './categories';
import { chapters } from './chapters';
import { charges } from './charges';
import { classMoves } from './class-moves';
import { classTeachers } from './class-teachers';
import { classes } from './classes';
import { classrooms } from './classrooms';
import { clock } from './clock';
import { comments } from './comments';
import { courseCodes } from './course-codes';
import { courses } from './courses';
import { credit } from './credit';
import { dataRules } from './data-rules';
import { dayCloses } from './day-closes';
import { departments } from './departments';
import { dictionaries, dictionaryItems } from './dictionaries';
import { discounts } from './discounts';
import type { Endpoint } from './endpoint';
import { enrolments } from './enrolments';
import { examAddresses } from './exam-addresses';
import { examMail } from './exam-mail';
import { examResults } from './exam-results';
import { exams } from './exams';
import { files } from './files';
import { finder } from './finder';
import { grades } from './grades';
import { handOver } from './hand-over';
import { holidayNotices } from './holiday-notices';
import { holidays } from './holidays';
import { home } from './home';
import { imports } from './imports';
import { irregularities } from './irregularities';
import { leadChats } from './lead-chats';
import { leadSheets } from './lead-sheets';
import { leads } from './leads';
import { leave } from './leave';
import { lessons } from './lessons';
import { examLibraries, homeworkLibraries } from './libraries';
import { examPapers, homeworkPapers } from './marking';
import { menus } from './menus';
import { moneyRules } from './money-rules';
import { openingSheets, refundSheets } from './money-sheets';
import { notices } from './notices';
import { organisation } from './organisation';
import { privacy } from './privacy';
import { questions } from './questions';
import { receipts } from './receipts';
import { recovery } from './recovery';
import { refundRequests } from './refund-requests';
import { refunds } from './refunds';
import { reportSheets } from './report-sheets';
import { reports } from './reports';
import { roles } from './roles';
import { rollCalls } from './roll-calls';
import { scheduling } from './scheduling';
import { seats } from './seats';
import { services } from './services';
import { session } from './session';
import { courseExams, lessonHomework } from './set-work';
import { setup } from './setup';
import { chargeSheets, classSheets, studentSheets, userSheets } from './sheets';
import { sharing } from './sharing';
import { signIn } from './sign-in';
import { studentCare } from './student-care';
import { studentLinks } from './student-links';
import { students } from './students';
import { study } from './study';
import { suspensions } from './suspensions';
import { terms } from './terms';
import { timetables } from './timetables';
import { trials } from './trials';
import { uniqueness } from './uniqueness';
import { users } from './users';
import { videos, videoUploads } from './videos';
import { waiting } from './waiting';
import { wechat } from './wechat';

/** Every call that the server answers, by feature. */
export const contract = {
  setup,
  session,
  organisation,
  departments,
  users,
  roles,
  dictionaries,
  dictionaryItems,
  uniqueness,
  signIn,
  services,
  menus,
  dataRules,
  privacy,
  audit,
  backups,
  clock,
  sharing,
  files,
  handOver,
  announcements,
  inbox,
  home,
  students,
  courses,
  classrooms,
  classes,
  enrolments,
  charges,
  receipts,
  categories,
  chapters,
  courseCodes,
  studentLinks,
  study,
  lessons,
  timetables,
  calendars,
  scheduling,
  terms,
  holidays,
  holidayNotices,
  classTeachers,
  rollCalls,
  attendance,
  leave,
  comments,
  classMoves,
  videos,
  videoUploads,
  waiting,
  wechat,
  notices,
  seats,
  leads,
  leadChats,
  trials,
  leadSheets,
  dayCloses,
  reports,
  reportSheets,
  finder,
  suspensions,
  studentCare,
  credit,
  discounts,
  moneyRules,
  refunds,
  recovery,
  refundRequests,
  refundSheets,
  openingSheets,
  exams,
  candidates,
  grades,
  examAddresses,
  examResults,
  homeworkLibraries,
  examLibraries,
  questions,
  lessonHomework,
  courseExams,
  homeworkPapers,
  examPapers,
  examMail,
  irregularities,
  imports,
  studentSheets,
  classSheets,
  userSheets,
  chargeSheets,
};

export const endpoints: Endpoint[] = Object.values(contract).flatMap((feature) =>
  Object.values<Endpoint>({ ...feature }),
);

const callable = new Map<string, Endpoint>(
  [...endpoints, ...Object.values(captcha)].map((endpoint) => [endpoint.path, endpoint]),
);

export function endpointAt(path: string): Endpoint {
  const endpoint = callable.get(path);
  if (!endpoint) throw new Error(`The contract has no call at ${path}`);
  return endpoint;
}
