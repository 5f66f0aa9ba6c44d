import { Grid } from 'antd';
import { useSession } from '@base/login/session';
import { extra, type Column, type List } from '@kit/list';

/** Who handled the money, and where. A laptop has room for one, so a list of every campus says where. */
export function useDeskColumns<Row>(
  list: List<Row>,
  { cashier, campus }: Record<'cashier' | 'campus', Column<Row>>,
): Column<Row>[] {
  const isWide = Grid.useBreakpoint().xxl ?? false;
  const spansCampuses = useSession().campuses.length > 1 && !list.filters['schoolId'];
  if (!spansCampuses) return [cashier];
  return [extra(cashier, isWide), campus];
}
