// The ways in which people put common choices. Each is given text in lower case, with digits for numerals.

export function sexPhrasing(typed: string): string {
  if (/^(男[性生孩]?|m|male|boy|1)$/.test(typed)) return '男';
  return /^(女[性生孩]?|f|female|girl|2)$/.test(typed) ? '女' : typed;
}

const YEARS_BEFORE: Record<string, number> = { 小: 0, 初: 6, 高: 9 };

/** 3年级, 小三, 初中一年级 and 高1, as years of school. */
export function gradePhrasing(typed: string): string {
  const [, stage = '小', year] =
    /^(?:([小初高])[学中]?)?(\d{1,2})(?:年级?|\.0)?$/.exec(typed) ?? [];
  return year ? `${Number(year) + (YEARS_BEFORE[stage] ?? 0)}年级` : typed;
}

export function weekdayPhrasing(typed: string): string {
  return typed.replace(/^每?(周|星期|礼拜)?/, '周').replace(/[天7]$/, '日');
}

export const campusPhrasing = (typed: string): string => typed.replace(/校区$|分校$/, '');

export const payMethodPhrasing = (typed: string): string =>
  typed
    .replace(/^(微信|支付宝)(支付|转账|扫码)$/, '$1')
    .replace(/^(pos机?|银行卡)$/, '刷卡')
    .replace(/^(银行|对公)转账$/, '转账');
