import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useFetch } from '@kit/api';
import type { List, ListEndpoint } from '@kit/list';
import { PrintButton, type PrintDocument } from '@kit/print';

interface Props<Row> extends Pick<ButtonProps, 'type' | 'title' | 'disabled' | 'children'> {
  endpoint: ListEndpoint<Row>;
  list: List<Row>;
  most: number;
  toDocument: (rows: Row[]) => PrintDocument;
}

/** The selected rows; with none selected, every page of the current filter. */
export function PrintCandidates<Row>({
  endpoint,
  list,
  most,
  toDocument,
  ...button
}: Props<Row>): ReactNode {
  const fetchOnce = useFetch();
  const count = list.selection.length || list.total;
  const tooMany =
    count > most ? `一次最多打印 ${most} 人，现在有 ${count} 人，请先按校区筛选` : undefined;

  async function prepare(): Promise<PrintDocument | undefined> {
    const selections = list.selection.join() || undefined;
    const page = await fetchOnce(endpoint, {
      ...list.input,
      selections,
      pageNo: 1,
      pageSize: most,
    });
    return page && toDocument(page.records);
  }
  return (
    <PrintButton
      {...button}
      obstacle={count === 0 ? '没有可以打印的记录' : tooMany}
      prepare={prepare}
    />
  );
}
