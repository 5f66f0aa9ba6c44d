import type { classes } from '@shared/contract/classes';
import type { Handlers } from '../http/handler';
import { recordHandlers } from '../records/record-handlers';
import { classColumns } from './columns';
import { classSortKeys, classView } from './view';

export const classHandlers: Handlers<typeof classes> = recordHandlers({
  table: 'class',
  label: '班级',
  whenInUse: '已有学员报名的班级不能删除',
  view: classView,
  sortKeys: classSortKeys,
  toColumns: classColumns,
});
