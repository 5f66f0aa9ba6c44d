import type { TableProps } from 'antd';
import { PAGE_SIZES, useMemoryKey, usePageSize } from './memory/use-layout';

export const pager = {
  size: 'small',
  showSizeChanger: true,
  pageSizeOptions: PAGE_SIZES,
  showTotal: (total: number): string => `共${total}条`,
} satisfies TableProps['pagination'];

/** For a `DataTable` whose rows are read whole and paged here: it then remembers as a list does. */
export function useOwnPaging(
  table: string,
  usualSize?: number,
): { memoryKey: string; pagination: TableProps['pagination'] } {
  const memoryKey = useMemoryKey(table);
  const [pageSize, setPageSize] = usePageSize(memoryKey, usualSize);
  return {
    memoryKey,
    pagination: { ...pager, pageSize, onChange: (_pageNo, size) => setPageSize(size) },
  };
}
