import { contract } from '@shared/contract';
import type { Endpoint } from '@shared/contract/endpoint';
import { announcementHandlers } from './announcements/handlers';
import { inboxHandlers } from './announcements/inbox';
import { attendanceHandlers } from './attendance/handlers';
import { auditHandlers } from './audit/handlers';
import { backupHandlers } from './backups/handlers';
import { calendarHandlers } from './calendars/handlers';
import { candidateHandlers } from './candidates/handlers';
import { categoryHandlers } from './categories/handlers';
import { chapterHandlers } from './chapters/handlers';
import { chargeHandlers } from './charges/handlers';
import { openingSheetHandlers } from './charges/opening-balances';
import { chargeSheetHandlers } from './charges/sheets';
import { classMoveHandlers } from './class-moves/handlers';
import { classTeacherHandlers } from './class-teachers/handlers';
import { classHandlers } from './classes/handlers';
import { classSheetHandlers } from './classes/sheets';
import { classroomHandlers } from './classrooms/handlers';
import { clockHandlers } from './clock/handlers';
import { commentHandlers } from './comments/handlers';
import { courseCodeHandlers } from './course-codes/handlers';
import { courseHandlers } from './courses/handlers';
import { dataRuleHandlers } from './data-rules/handlers';
import { dayCloseHandlers } from './day-closes/handlers';
import { departmentHandlers } from './departments/handlers';
import { dictionaryHandlers, dictionaryItemHandlers } from './dictionaries/handlers';
import { discountHandlers } from './discounts/handlers';
import { enrolmentHandlers } from './enrolments/handlers';
import { examAddressHandlers } from './exam-addresses/handlers';
import { examMailHandlers } from './exam-mail/handlers';
import { examResultHandlers } from './exam-results/handlers';
import { examHandlers } from './exams/handlers';
import { fileHandlers } from './files/handlers';
import { finderHandlers } from './finder/handlers';
import { gradeHandlers } from './grades/handlers';
import { handOverHandlers } from './hand-over/handlers';
import { holidayHandlers } from './holidays/handlers';
import { holidayNoticeHandlers } from './holidays/notice-handlers';
import { homeHandlers } from './home/handlers';
import type { Handlers } from './http/handler';
import type { Route } from './http/pipeline';
import { irregularityHandlers } from './irregularities/handlers';
import { leadChatHandlers } from './lead-chats/handlers';
import { leadHandlers } from './leads/handlers';
import { leadSheetHandlers } from './leads/sheets';
import { leaveHandlers } from './leave/handlers';
import { creditHandlers } from './ledger/credit';
import { lessonHandlers } from './lessons/handlers';
import { examLibraryHandlers, homeworkLibraryHandlers } from './libraries/handlers';
import { paperHandlers } from './marking/handlers';
import { menuHandlers } from './menus/handlers';
import { moneyRuleHandlers } from './money-rules/handlers';
import { noticeHandlers } from './notices/handlers';
import { organisationHandlers } from './organisation/handlers';
import { privacyHandlers } from './privacy/handlers';
import { questionHandlers } from './questions/handlers';
import { receiptHandlers } from './receipts/handlers';
import { uniquenessHandlers } from './records/unique';
import { recoveryHandlers } from './recovery/handlers';
import { refundRequestHandlers } from './refund-requests/handlers';
import { refundHandlers, refundSheetHandlers } from './refunds/handlers';
import { reportHandlers } from './reports/handlers';
import { reportSheetHandlers } from './reports/sheets';
import { roleHandlers } from './roles/handlers';
import { rollCallHandlers } from './roll-calls/handlers';
import { schedulingHandlers } from './scheduling/handlers';
import { seatHandlers } from './seats/handlers';
import { serviceHandlers } from './services/handlers';
import { sessionHandlers } from './session/handlers';
import { courseExamHandlers } from './set-work/exams';
import { lessonHomeworkHandlers } from './set-work/homework';
import { setupHandlers } from './setup/handlers';
import { importJobHandlers } from './sheets/import-jobs';
import { sharingHandlers } from './sharing/handlers';
import { signInHandlers } from './sign-in/handlers';
import { studentCareHandlers } from './student-care/handlers';
import { studentLinkHandlers } from './student-links/handlers';
import { studentHandlers } from './students/handlers';
import { studentSheetHandlers } from './students/sheets';
import { studyHandlers } from './study/handlers';
import { suspensionHandlers } from './suspensions/handlers';
import { termHandlers } from './terms/handlers';
import { timetableHandlers } from './timetables/handlers';
import { trialHandlers } from './trials/handlers';
import { userHandlers } from './users/handlers';
import { userSheetHandlers } from './users/sheets';
import { videoHandlers } from './videos/handlers';
import { videoUploadHandlers } from './videos/upload-handlers';
import { waitingHandlers } from './waiting/handlers';
import { wechatHandlers } from './wechat/handlers';

type Contract = typeof contract;

/** A call of the contract that has no handler fails to compile here. */
const handlers: { [Feature in keyof Contract]: Handlers<Contract[Feature]> } = {
  setup: setupHandlers,
  session: sessionHandlers,
  organisation: organisationHandlers,
  departments: departmentHandlers,
  users: userHandlers,
  roles: roleHandlers,
  dictionaries: dictionaryHandlers,
  dictionaryItems: dictionaryItemHandlers,
  uniqueness: uniquenessHandlers,
  signIn: signInHandlers,
  services: serviceHandlers,
  menus: menuHandlers,
  dataRules: dataRuleHandlers,
  privacy: privacyHandlers,
  audit: auditHandlers,
  backups: backupHandlers,
  clock: clockHandlers,
  sharing: sharingHandlers,
  handOver: handOverHandlers,
  announcements: announcementHandlers,
  inbox: inboxHandlers,
  files: fileHandlers,
  home: homeHandlers,
  students: studentHandlers,
  courses: courseHandlers,
  classrooms: classroomHandlers,
  classes: classHandlers,
  enrolments: enrolmentHandlers,
  charges: chargeHandlers,
  receipts: receiptHandlers,
  categories: categoryHandlers,
  chapters: chapterHandlers,
  courseCodes: courseCodeHandlers,
  studentLinks: studentLinkHandlers,
  study: studyHandlers,
  lessons: lessonHandlers,
  timetables: timetableHandlers,
  calendars: calendarHandlers,
  scheduling: schedulingHandlers,
  terms: termHandlers,
  holidays: holidayHandlers,
  holidayNotices: holidayNoticeHandlers,
  classTeachers: classTeacherHandlers,
  rollCalls: rollCallHandlers,
  attendance: attendanceHandlers,
  leave: leaveHandlers,
  comments: commentHandlers,
  classMoves: classMoveHandlers,
  videos: videoHandlers,
  videoUploads: videoUploadHandlers,
  waiting: waitingHandlers,
  wechat: wechatHandlers,
  notices: noticeHandlers,
  seats: seatHandlers,
  leads: leadHandlers,
  leadChats: leadChatHandlers,
  trials: trialHandlers,
  leadSheets: leadSheetHandlers,
  dayCloses: dayCloseHandlers,
  reports: reportHandlers,
  reportSheets: reportSheetHandlers,
  finder: finderHandlers,
  suspensions: suspensionHandlers,
  studentCare: studentCareHandlers,
  credit: creditHandlers,
  discounts: discountHandlers,
  moneyRules: moneyRuleHandlers,
  refunds: refundHandlers,
  recovery: recoveryHandlers,
  refundRequests: refundRequestHandlers,
  refundSheets: refundSheetHandlers,
  openingSheets: openingSheetHandlers,
  exams: examHandlers,
  candidates: candidateHandlers,
  grades: gradeHandlers,
  examAddresses: examAddressHandlers,
  examResults: examResultHandlers,
  homeworkLibraries: homeworkLibraryHandlers,
  examLibraries: examLibraryHandlers,
  questions: questionHandlers,
  lessonHomework: lessonHomeworkHandlers,
  courseExams: courseExamHandlers,
  homeworkPapers: paperHandlers('homework'),
  examPapers: paperHandlers('exam'),
  examMail: examMailHandlers,
  irregularities: irregularityHandlers,
  imports: importJobHandlers,
  studentSheets: studentSheetHandlers,
  classSheets: classSheetHandlers,
  userSheets: userSheetHandlers,
  chargeSheets: chargeSheetHandlers,
};

// The type above has paired each endpoint with its handler; from here on the pairs are all alike.
export const routes: Route[] = Object.entries(contract).flatMap(([feature, calls]) =>
  Object.entries<Endpoint>({ ...calls }).map(([name, endpoint]) => ({
    endpoint,
    handler: handlers[feature as keyof Contract][name as never],
  })),
);
