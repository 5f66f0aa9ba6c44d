export const intentions = { willing: '要续班', thinking: '考虑中', leaving: '不续' } as const;
export type Intention = keyof typeof intentions;

export const standings = { renewed: '已续班', ...intentions, silent: '未答复' } as const;
export type Standing = keyof typeof standings;

export const leavingReasons = {
  time: '时间不合适',
  price: '价格',
  teaching: '对教学不满意',
  interest: '孩子不想学了',
  school: '学业紧张',
  moved: '搬家或转学',
  finished: '已学完',
  other: '其他',
} as const;
export type LeavingReason = keyof typeof leavingReasons;
