const MINUTE_MS = 60_000;

/** Past one of these the answer is a quick refusal that names the limit. */
export const limits = {
  jsonBodyBytes: 2 * 1024 * 1024,
  pageSize: 10_000,
  failedLogins: 10,
  failedLoginWindowMs: 15 * MINUTE_MS,
  loginLifeMs: 7 * 24 * 60 * MINUTE_MS,
  requestTimeoutMs: 50_000,
  amountYuan: 1_000_000,
  lessons: 999,
  classSize: 2_000,
  selectOptions: 10,
} as const;
