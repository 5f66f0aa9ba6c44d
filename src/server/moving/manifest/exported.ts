import { withheld, type AreaExport } from '@server/platform';

const { working } = withheld;

export const movingExport: AreaExport = {
  folder: '机构与设置',
  tables: {
    moveIn: {
      columns: {
        bookTime: '迁入时间',
        endTime: '结束时间',
        answers: working,
        proof: withheld.derived,
      },
    },
    moveInSheet: working,
    moveInRecord: working,
    sheetMemory: working,
  },
};
