import type { ReactNode } from 'react';
import type { ExportEndpoints, InputOf, ResultOf } from '@shared/platform';
import { useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import {
  FilterBar,
  ListTable,
  useList,
  type DataTableProps,
  type Filter,
  type List,
  type ListEndpoint,
  type RowOf,
} from '@kit/list';
import { ExportButton } from '@kit/sheets';

/** The whole answer that a list shows a page of. Both share one request. */
export function useAnswer<E extends ListEndpoint<unknown>>(
  endpoint: E,
  list: List<unknown>,
): ResultOf<E> | undefined {
  const { data, failure } = useRead(endpoint, list.input as InputOf<E>);
  return failure ? undefined : data;
}

interface Props<E extends ListEndpoint<{ id: string }>> extends Pick<
  DataTableProps<RowOf<E>>,
  'columns' | 'actions'
> {
  title: string;
  endpoint: E;
  input: InputOf<E>;
  sheets: ExportEndpoints;
  search?: string;
  filters?: Filter[];
  total: (answer: ResultOf<E>) => ReactNode;
  onClose: () => void;
}

/** The rows behind a figure, with their total. */
export function RowsDialog<E extends ListEndpoint<{ id: string }>>(props: Props<E>): ReactNode {
  const { title, endpoint, input, sheets, search, filters, total, onClose, ...table } = props;
  const list = useList(endpoint, input);
  const answer = useAnswer(endpoint, list);
  return (
    <Dialog title={title} width={1100} onClose={onClose}>
      <FilterBar list={list} search={search} filters={filters}>
        <strong>{answer && total(answer)}</strong>
        <ExportButton sheets={sheets} list={list} />
      </FilterBar>
      <ListTable<RowOf<E> & { id: string }>
        {...table}
        list={list as List<RowOf<E> & { id: string }>}
        whenEmpty="没有明细"
      />
    </Dialog>
  );
}
