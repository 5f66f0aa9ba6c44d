/** Each is also the name of the call by which a family asks it. */
export const familyRequestKinds = {
  takeLeave: '请假',
  cancelLeave: '销假',
  bookMakeUp: '约补课',
  cancelMakeUp: '取消补课',
  bookLesson: '约课',
  cancelBooking: '取消约课',
  joinWaiting: '候补',
  cancelWaiting: '取消候补',
  chooseSeat: '选座',
  renew: '续费',
  editDetails: '更正资料',
  editContact: '更正联系方式',
  editCollector: '更改接送人',
  giveConsent: '同意处理信息',
  withdrawConsent: '撤回同意',
} as const;
export type FamilyRequestKind = keyof typeof familyRequestKinds;

export const familyRequestStatuses = {
  pending: '待处理',
  granted: '已办好',
  declined: '未同意',
  withdrawn: '已撤回',
  lapsed: '已失效',
} as const;
export type FamilyRequestStatus = keyof typeof familyRequestStatuses;
