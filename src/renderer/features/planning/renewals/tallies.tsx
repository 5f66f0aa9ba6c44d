import { sum } from '@shared/platform';
import type { Tally } from '@shared/planning';
import { countColumn, type Column } from '@kit/list';

type Counts = Pick<Tally, 'dueCount' | 'renewedCount'>;

const rateOf = ({ dueCount, renewedCount }: Counts): string | null =>
  dueCount > 0 ? `${((renewedCount / dueCount) * 100).toFixed(1)}%` : null;

export function describeTotal(tallies: readonly Tally[]): string {
  const total = (field: keyof Counts): number => sum(tallies.map((one) => one[field]));
  const [dueCount, renewedCount] = [total('dueCount'), total('renewedCount')];
  return dueCount > 0
    ? `应续 ${dueCount} 人次，已续 ${renewedCount}，续班率 ${rateOf({ dueCount, renewedCount })}`
    : '';
}

export function tallyColumns<Row extends Tally>(): Column<Row>[] {
  return [
    countColumn<Row>('dueCount', '应续', 52),
    countColumn<Row>('renewedCount', '已续班', 64),
    {
      field: 'renewedCount',
      key: 'rate',
      title: '续班率',
      width: 68,
      kind: 'count',
      render: rateOf,
    },
    countColumn<Row>('willingCount', '要续班', 64),
    countColumn<Row>('thinkingCount', '考虑中', 64),
    countColumn<Row>('leavingCount', '不续', 52),
    countColumn<Row>('silentCount', '未答复', 64),
  ];
}
