export const paths = {
  login: '/user/login',
  loginAfterRestore: '/user/login?restored=1',
  register: '/user/register',
  registerResult: '/user/register-result',
  recovery: '/user/recovery',
  passwordReset: '/user/alteration',
  notFound: '/404',
  moveIn: '/isystem/moveIn',
  backups: '/isystem/backups',
  studentList: '/edu/student/studentList',
  classList: '/edu/clazz/clazzList',
  courseList: '/edu/studentCourse/StudentCourseList',
  categoryList: '/edu/studentCourse/categoryList',
  timetableList: '/edu/courseTable/courseTableList',
  classroomList: '/edu/classroom/classroomList',
  seatList: '/edu/classroom/seatList',
  chargeList: '/edu/charge/chargeList',
  refundList: '/edu/returnCharge/returnChargeList',
  refundRequests: '/edu/returnCharge/requestList',
  leadList: '/bf/edu/student/InterestedStudentList',
  funnel: '/edu/interestedStudent/funnelReport',
  enquiries: '/edu/enquiry/enquiryList',
  examList: '/edu/examination/examinationList',
  libraryList: '/edu/onlineLibrary/libraryList',
  marking: '/edu/studentAnswer/answerList',
  rollCallList: '/rollCall/lessons',
  familyRequests: '/edu/familyRequest/requestList',
  oneToOneList: '/edu/oneToOne/lessonList',
  week: '/edu/courseTable/week',
  holidays: '/edu/holiday/calendar',
  termRenewals: '/planning/renewals',
  rollovers: '/planning/rollovers',
  teacherTimes: '/planning/teacherTimes',
  dayClose: '/finance/dayClose',
  codeTrades: '/edu/codePayment/tradeList',
  offlineEntries: '/edu/offline/entryList',
  financeReport: '/finance/report',
  arrears: '/finance/arrears',
  lowBalances: '/finance/lowBalances',
  teacherHours: '/finance/teacherHours',
  expenses: '/books/expenses',
  invoices: '/books/invoices',
  pay: '/books/pay',
  profit: '/books/profit',
  statements: '/books/statements',
  vouchers: '/books/vouchers',

  student: (id: string): string => withQuery('/student/detail', { id }),
  order: (id: string): string => withQuery('/edu/order/orderList', { id }),
  orderPapers: (id: string): string => withQuery('/books/orderPapers', { id }),
  daySheet: (schoolId: string, day: string): string =>
    withQuery('/finance/dayClose', { schoolId, day }),
  rollover: (id: string): string => withQuery('/planning/rollover', { id }),
  lead: (id: string): string => withQuery('/interestedStudent/detail', { id }),
  class: (clazzId: string): string => withQuery('/clazz/detail', { clazzId }),
  course: (courseId: string): string => withQuery('/studentCourse/detail', { courseId }),
  exam: (examinationId: string): string => withQuery('/examination/detail', { examinationId }),
  library: (kind: string, id: string): string => withQuery('/onlineLibrary/detail', { kind, id }),
  courseSchedule: (courseId: string): string => withQuery('/scheduleCourse', { courseId }),
  lesson: (courseId: string, lessonId: string): string =>
    withQuery('/studentCourse/lessonDetail', { courseId, lessonId }),
  classSchedule: (clazzId: string): string => withQuery('/clazz/clazzSchedule', { clazzId }),
  classLesson: (classId: string, lessonId: string): string =>
    withQuery('/clazz/lessonDetail', { classId, lessonId }),
  timetable: (id: string, courseId: string, schoolId: string): string =>
    withQuery('/courseTable', { courseId, id, schoolId }),
  courseTablePrint: (classId: string, courseId: string): string =>
    withQuery('/courseTablePrint', { classId, courseId }),
  /** `id` is that of a class's lesson. */
  rollCall: (id: string): string => withQuery('/rollCall', { id }),
  feedback: (id: string): string => withQuery('/rollCall/feedback', { id }),
  seatEditor: (query: { templateId?: string; copy?: '1' }): string => withQuery('/hallSeat', query),
  /** `buy` is a product's id, or `lesson` for a single one. */
  signUp: (preset: { studentId?: string; clazzId?: string; buy?: string } = {}): string =>
    withQuery('/edu/studentClazz/enrol', preset),
  /** The same page, filled in like the last purchase of that class, or of that charge's product. */
  renewal: (of: { studentId: string } & ({ clazzId: string } | { chargeId: string })): string =>
    withQuery('/edu/studentClazz/enrol', { ...of, renew: '1' }),
};

export function withQuery(path: string, query: Record<string, string>): string {
  const search = new URLSearchParams(query).toString();
  return search ? `${path}?${search}` : path;
}

/** For a way to a page that asks for nothing in particular, as the menu's: its lists keep their filters. */
export const AS_LEFT = { state: 'asLeft' };
