import type { TablePaginationConfig } from 'antd';
import { PREVIEWED_ROWS } from '@shared/platform';

export const TABLE_HEIGHT = 'max(140px, 100vh - 530px)';

export const pagingOf = (isCut: boolean): TablePaginationConfig => ({
  size: 'small',
  pageSize: 50,
  showSizeChanger: false,
  hideOnSinglePage: true,
  showTotal: () => isCut && `每类只列出前 ${PREVIEWED_ROWS} 行`,
});
