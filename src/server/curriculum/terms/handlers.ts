import { addDays } from '@shared/platform';
import type { schoolTerms, TermSpan } from '@shared/curriculum';
import {
  isTaken,
  recordHandlers,
  Refusal,
  type Context,
  type Handlers,
  type Keyword,
} from '@server/platform';
import { usualTermsOf } from './usual';
import { daysIn, middleOf, termView } from './view';

const LONGEST_TERM_DAYS = 366;

const records = recordHandlers({
  table: 'term',
  label: '学期',
  whenInUse: '做过学期结转的学期不能删除',
  view: ({ db }: Context, search?: { keyword?: Keyword }) => termView(db, search?.keyword),

  async toColumns({ name, startDate, endDate }: TermSpan, { db }, previous) {
    if (endDate < startDate) throw Refusal.at('endDate', '结束日期不能早于开始日期');
    if (daysIn({ startDate, endDate }) > LONGEST_TERM_DAYS)
      throw Refusal.at('endDate', '一个学期最长一年');
    if (await isTaken(db, 'term', { name }, previous)) throw Refusal.at('name', '已有同名的学期');
    const other = await db
      .selectFrom('term')
      .selectAll()
      .where('startDate', '<=', endDate)
      .where('endDate', '>=', startDate)
      .where('id', '!=', previous?.id ?? '')
      .orderBy('startDate')
      .executeTakeFirst();
    if (other) {
      const message = `与“${other.name}”（${other.startDate} 至 ${other.endDate}）重叠`;
      throw Refusal.at(other.startDate <= startDate ? 'startDate' : 'endDate', message);
    }
    return { name, startDate, endDate };
  },
});

export const schoolTermHandlers = {
  ...records,
  all: (_input, { db }) => db.selectFrom('term').selectAll().orderBy('startDate', 'desc').execute(),

  /** The first usual term that is mostly to come, and after those that there are. */
  async suggest(_input, { db, today }) {
    const latest = await db
      .selectFrom('term')
      .select('endDate')
      .orderBy('endDate', 'desc')
      .executeTakeFirst();
    const firstFree = latest ? addDays(latest.endDate, 1) : '';
    const from = firstFree > today ? firstFree : today;
    const year = Number(from.slice(0, 4));
    const usual = [year, year + 1].flatMap(usualTermsOf).find((term) => middleOf(term) > from);
    if (!usual) throw new Refusal('请自己填写学期的名称和日期');
    return { ...usual, startDate: firstFree > usual.startDate ? firstFree : usual.startDate };
  },
} satisfies Handlers<typeof schoolTerms>;
