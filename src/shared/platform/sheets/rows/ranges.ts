// 周六 9:00-10:30, in the column of the start, fills those of the weekday and the end too.
import { halfWidth } from '../../values/typed-text';
import { timeIn } from '../cells/read-dates';
import { says, type Layout } from '../layout/layout';
import { noteDropped, rewrite, type Draft } from './draft';

const WEEKDAYS =
  /^(?:每?(?:周|星期|礼拜)[一二三四五六日天末][一二三四五六日天、,/和至到~ -]*)+(?![点时:])/;
const RANGES = {
  time: /^(.*?[\d点时半分m]) ?[-~—–至到]+ ?(.*[\d点时].*)$/i,
  date: /^(\d{4}\D?\d\d?\D?\d\d?[日号]?) ?[-~—–至到]+ ?(\d{4}\D?\d\d?\D?\d.*)$/,
};

function fill(draft: Draft, from: string, input: string, text: string): void {
  const known = draft.cells[input] ?? '';
  if (!says(known)) rewrite(draft, input, text);
  else if (halfWidth(known) !== text) noteDropped(draft, from, text, '另有一列写着');
}

export function splitRanges({ matched }: Layout, drafts: Draft[]): void {
  for (const { input, kind, range } of matched) {
    if (!range) continue;
    for (const draft of drafts) {
      let text = halfWidth(draft.cells[input]?.slice(0, 200) ?? '');
      const days = WEEKDAYS.exec(text)?.[0];
      if (range.weekdays && days) {
        fill(draft, input, range.weekdays, days.trim());
        rewrite(draft, input, (text = text.slice(days.length)));
      }
      const [, start = text, end] = RANGES[kind === 'time' ? kind : 'date'].exec(text) ?? [];
      if (end) {
        rewrite(draft, input, start);
        fill(draft, input, range.end, end);
      }
      // 晚上7:00-8:30 ends in the evening too.
      const last = draft.cells[range.end] ?? '';
      const [from, until] = kind === 'time' ? [start, last].map(timeIn) : [];
      if (from && until && from > '12' && until < '12' && /^\d/.test(last))
        rewrite(draft, range.end, `下午${last}`);
    }
  }
}
