// The ways in which people put common choices and numbers. Each is given text in lower case, with digits for numerals.
import { labels } from '../../product/labels';
import { both } from '../definition';

function sexPhrasing(typed: string): string {
  if (/^(男[性生孩]?|m|male|boy|1)$/.test(typed)) return '男';
  return /^(女[性生孩]?|f|female|girl|2)$/.test(typed) ? '女' : typed;
}

const STAGES: Record<string, { before: number; years: number }> = {
  小: { before: 0, years: 6 },
  初: { before: 6, years: 3 },
  高: { before: 9, years: 3 },
};

/** 3年级, 小三, 三(2)班, 初中一年级, 初中七年级 and 高1, as years of school. 初四 is not 高一. */
export function gradePhrasing(typed: string): string {
  const nursery = /^(?:幼儿园)?(?:([大中小])(?:\(\d+\))?|([大中])\d+)班$/.exec(typed);
  if (nursery) return `${nursery[1] ?? nursery[2]}班`;
  const classless = typed.replace(
    /(?<=\d|年级?)(\(\d+班?\)班?|[-.、]\d+班)$|(?<=年级?)(\d+班|\(?[上下](学期|册)?\)?)$/,
    '',
  );
  const [, stage = '', digits] =
    /^(?:([小初高])[学中]?|g|grade)?(\d{1,2})(?:年[级級]?|\.0)?$/.exec(classless) ?? [];
  const { before, years } = STAGES[stage] ?? { before: 0, years: Infinity };
  const year = Number(digits) + (Number(digits) > before ? 0 : before);
  return year > before && year <= before + years ? `${year}年级` : typed;
}

export function weekdayPhrasing(typed: string): string {
  return typed.replace(/^每?(周|星期|礼拜)?/, '周').replace(/[天7]$/, '日');
}

/** 周一至周五, 周一三五, 周六日 and 周末. */
export function weekdaysIn(typed: string): string[] | undefined {
  const days = typed
    .replace(/工作日/, '1-5')
    .replace(/周末|双休日?/, '67')
    .replace(/^每[天日]$/, '1-7')
    .replace(/每|周|星期|礼拜|[上下]午|晚上?/g, '')
    .replace(/[日天]/g, '7')
    .replace(/([1-7])[-~—–至到]+([1-7])/g, (_whole, first: string, last: string) =>
      '12345671234567'.slice(Number(first) - 1).replace(new RegExp(`(?<=${last}).*`), ''),
    )
    .replace(/[、,;/+┋和及与]/g, '');
  return /^[1-7]+$/.test(days) ? [...new Set(days)].toSorted() : undefined;
}

export const campusPhrasing = (typed: string): string => typed.replace(/校区$|分校$/, '');

export const payMethodPhrasing = (typed: string): string =>
  typed
    .replace(/^(微信|支付宝)(支付|转账|扫码)$/, '$1')
    .replace(/^(pos机?|银行卡)$/, '刷卡')
    .replace(/^(银行|对公)转账$/, '转账');

/** 第3课, 第3单元, (3) and 3、 */
export const ordinalPhrasing = (typed: string): string =>
  typed.replace(/^[第(]?(\d+)(单元|[课讲章周)、]|[节次]课?)?$/, '$1');

export const minutesPhrasing = (typed: string): string => typed.replace(/(分钟?|mins?)$/, '');

export const sexColumn = both('sex', '性别', 'choice', {
  codes: labels.sex,
  rephrase: sexPhrasing,
  aliases: ['gender', '性別'],
});

/** What systems show where a class, a teacher or a room is yet to be chosen. */
export const UNASSIGNED = /^([未待](分班|选班|排班|分配|安排|设置|指定)|待定)$/;
