// The offline desk's own calls: looking a child up, rolls, leave, leads and money.
import { formatFen, formatYuan, limits, toFen, toYuan, type Fen, type z } from '@shared/platform';
import { marksFor, tallyOf } from '@shared/teaching';
import { deedKinds, offlineDesk, purposes, type OfflinePayment } from '@shared/desk';
import {
  Declined,
  nameOfLesson,
  requireAllowed,
  requireChild,
  requireSitting,
  standInsFor,
} from './answering';
import { slipNoOf } from '../queue';
import type { WorkedCopy } from './worked-copy';

const MOST_FOUND = 20;
/** A summary has room for this much of a name. */
const NAME_LENGTH = 120;

type Payment = z.output<typeof OfflinePayment>;

function billOf(worked: WorkedCopy, payment: Payment): { what: string; due: Fen } {
  const { purpose, targetId, amount } = payment;
  if (purpose === 'stored') return { what: purposes.stored, due: amount };
  const { classes, packs } = worked.copy.prices;
  const debts = purpose === 'arrears' ? (requireChild(worked, payment.studentId).debts ?? []) : [];
  const owed = debts.map(({ orderId, name, amount: price }) => ({ id: orderId, name, price }));
  const target = { arrears: owed, class: classes, pack: packs }[purpose].find(
    ({ id }) => id === targetId,
  );
  if (!target) throw Declined.at('targetId', '本机的副本里没有这个项目，或者它已经付清');
  const count = purpose === 'class' ? (payment.lessonNumber ?? 0) : 1;
  const name = target.name.slice(0, NAME_LENGTH);
  const what = { arrears: `补缴 ${name}`, class: `${name} ${count} 节`, pack: name }[purpose];
  return { what, due: toFen(target.price) * count };
}

export const counterStandIns = standInsFor(offlineDesk, {
  overview(_input, bench) {
    const worked = bench.worked();
    const { schoolName, allowed, prices, children } = worked.copy;
    const rolls = worked.todays
      .filter(({ mayCall }) => mayCall)
      .map((lesson) => ({
        ...lesson,
        seats: children.flatMap(({ studentId, name }) =>
          lesson.seats.flatMap((seat) => (seat.studentId === studentId ? { ...seat, name } : [])),
        ),
      }));
    return { schoolName, allowed, prices, rolls, entries: worked.entries.toReversed() };
  },

  find({ keyword }, bench) {
    const worked = bench.worked();
    const holder = worked.holderOf(keyword);
    return (holder ? [holder] : worked.matching(keyword))
      .slice(0, MOST_FOUND)
      .map(({ studentId }) => ({
        ...requireChild(worked, studentId),
        lessons: worked.lessonsOf(studentId),
        since: worked
          .entriesOf(studentId)
          .map(
            ({ time, deed, summary }) =>
              `${time.slice(11, 16)} ${deedKinds[deed.kind]}：${summary}${deed.kind === 'payment' ? ` ${formatYuan(Number(deed.amount))} 元` : ''}`,
          ),
      }));
  },

  roll({ lessonId, marks }, { worked, record }) {
    const lesson = worked().todays.find(({ id, mayCall }) => id === lessonId && mayCall);
    if (!lesson) throw new Declined('离线时只能为自己有权点名的、今天的课点名');
    const isWhole = lesson.seats.every(({ studentId, isGuest }) =>
      marks.some((one) => one.studentId === studentId && marksFor(isGuest).includes(one.mark)),
    );
    if (!isWhole || marks.length > lesson.seats.length)
      throw new Declined('点名单刚刚有变动，还没有保存。请重新打开，核对后再保存');
    const summary = `${nameOfLesson(lesson)}：${tallyOf(marks)}`;
    return record({ summary, deed: { kind: 'roll', lessonId, marks } });
  },

  leave(input, { worked, record }) {
    requireAllowed(worked(), 'leave');
    const { lesson, seat, child } = requireSitting(worked(), input.lessonId, input.studentId);
    if (seat.mark === 'leave') throw new Declined('这节课已经请过假了');
    if (lesson.isCalled) throw new Declined('这节课已经点名，请在点名里更正');
    if (seat.mark) throw new Declined('学员已经签到。要请假，请先撤销签到');
    if (seat.isGuest) throw new Declined('这是补课，恢复连接后才能取消');
    const summary = nameOfLesson(lesson);
    return record({ summary, childName: child.name, deed: { kind: 'leave', ...input } });
  },

  lead(input, { worked, record }) {
    requireAllowed(worked(), 'lead');
    const summary = input.interestCourseName ?? '新的意向学员';
    return record({ summary, childName: input.name, deed: { kind: 'lead', ...input } });
  },

  async pay(payment, { worked, record, amend }) {
    requireAllowed(worked(), 'payment');
    const { name: childName } = payment.student ?? requireChild(worked(), payment.studentId);
    const { what: summary, due } = billOf(worked(), payment);
    // The server could not even hold it, and the rest of the queue would wait behind it.
    if (due > toFen(limits.amountYuan))
      throw Declined.at(
        'lessonNumber',
        `应收金额有 ${formatFen(due)} 元，超过了上限。请核对课节数`,
      );
    if (payment.amount > due)
      throw Declined.at('amount', `应收只有 ${formatFen(due)} 元。多出的钱请另收一笔预存`);
    if (worked().copy.prices.payAccounts.every(({ id }) => id !== payment.payMethod))
      throw Declined.at('payMethod', '没有这种支付方式');
    const slipNo = slipNoOf(await amend(({ slipCount }) => ({ slipCount: slipCount + 1 })));
    const money = { amount: toYuan(payment.amount), dueAmount: toYuan(due) };
    return record({ summary, childName, deed: { kind: 'payment', ...payment, ...money, slipNo } });
  },

  async withdraw({ entryId, reason: voidReason }, { amend }) {
    await amend(({ entries }) => {
      const entry = entries.find((one) => one.entryId === entryId);
      if (entry?.progress !== 'queued')
        throw new Declined('这条记录已经发给服务器，恢复连接后到原来的页面里更正');
      const { deed } = entry;
      if (deed.kind !== 'payment') return { entries: entries.filter((one) => one !== entry) };
      if (!voidReason) throw Declined.at('reason', '请输入作废原因!');
      return {
        entries: entries.with(entries.indexOf(entry), { ...entry, deed: { ...deed, voidReason } }),
      };
    });
    return null;
  },
});
