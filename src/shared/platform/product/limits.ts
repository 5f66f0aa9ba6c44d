import { MINUTE_MS } from '../values/time';

/** Past one of these the answer is a quick refusal that names the limit. */
export const limits = {
  /** A batch delete carries its ids in the URL. */
  headerBytes: 256 * 1024,
  jsonBodyBytes: 2 * 1024 * 1024,
  pageSize: 10_000,
  failedLogins: 10,
  failedLoginWindowMs: 15 * MINUTE_MS,
  loginLifeMs: 7 * 24 * 60 * MINUTE_MS,
  /** The clock may be set by this much unquestioned. */
  clockStepMs: 10 * MINUTE_MS,
  /** The server may be off for this long unquestioned: longer than any public holiday. */
  clockGapMs: 10 * 24 * 60 * MINUTE_MS,
  /** A desk works from its copy for this long, and has the lessons of this many days after the copy's. */
  offlineCopyLifeMs: 3 * 24 * 60 * MINUTE_MS,
  offlineDays: 3,
  smsCodeLifeMs: 10 * MINUTE_MS,
  smsCodeTries: 5,
  pendingRegistrations: 100,
  serviceTimeoutMs: 10_000,
  serviceAnswerBytes: 256 * 1024,
  requestTimeoutMs: 50_000,
  fileTimeoutMs: 300_000,
  /** A preview does all of an import's work, and has only its answer to show for it. */
  importTimeoutMs: 60 * MINUTE_MS,
  /** An import that gives no sign of life for this long has been interrupted. */
  importSilenceMs: 30_000,
  fileBytes: 200 * 1024 * 1024,
  fileNameLength: 200,
  filesAtOnce: 10,
  filesOfStudent: 100,
  looseFileLifeMs: 24 * 60 * MINUTE_MS,
  videoPartBytes: 1024 * 1024,
  videoParts: 10_000,
  videoPartsAtOnce: 5,
  videoPartTimeoutMs: 60_000,
  videoRetries: 3,
  videoRetryDelayMs: 2_000,
  unfinishedVideoLifeMs: 7 * 24 * 60 * MINUTE_MS,
  amountYuan: 1_000_000,
  lessons: 999,
  unitsPerLesson: 24,
  packUnits: 9_999,
  validDays: 3_660,
  classSize: 2_000,
  codesAtOnce: 1_000,
  examPoints: 1_000,
  examItems: 40,
  questions: 200,
  options: 8,
  examMinutes: 1_440,
  gradesAtOnce: 1_000,
  printedPages: 500,
  selectOptions: 10,
} as const;

/** How often someone who is not signed in may try each thing. No window is longer than a day. */
export const allowances = {
  lookUp: { action: '查询账号', windows: [{ minutes: 15, times: 60 }] },
  wrongProof: { action: '验证失败', windows: [{ minutes: 15, times: 20 }] },
  wrongCourseCode: {
    action: '输错教材码',
    windows: [
      { minutes: 24 * 60, times: 30 },
      { minutes: 15, times: 10 },
    ],
  },
  registration: { action: '申请注册', windows: [{ minutes: 60, times: 10 }] },
  codeFromAddress: { action: '从同一网络获取验证码', windows: [{ minutes: 60, times: 30 }] },
  // An address is counted for each code apart, and generously: a whole open day may share one.
  enquiryFromAddress: { action: '从同一网络提交', windows: [{ minutes: 60, times: 30 }] },
  enquiryByPhone: { action: '用同一电话提交', windows: [{ minutes: 24 * 60, times: 4 }] },
  enquiryByCode: {
    action: '通过这个二维码提交',
    windows: [
      { minutes: 24 * 60, times: 200 },
      { minutes: 60, times: 60 },
    ],
  },
  enquiryByReferral: { action: '通过这个二维码提交', windows: [{ minutes: 24 * 60, times: 20 }] },
  // Aliyun's own limits, longest first so that a refusal names the real wait.
  codeToPhone: {
    action: '向同一手机号发送验证码',
    windows: [
      { minutes: 24 * 60, times: 10 },
      { minutes: 60, times: 5 },
      { minutes: 1, times: 1 },
    ],
  },
} as const;
