import type { campusHours } from '@shared/planning';
import { campusFor, findRow, insertRecord, updateRecord, type Handlers } from '@server/platform';
import { openingsOf } from './view';

export const campusHoursHandlers: Handlers<typeof campusHours> = {
  get: async ({ schoolId }, context) => ({
    openings: await openingsOf(context.db, await campusFor(context, schoolId, undefined)),
  }),

  async save(input, context) {
    const campusId = await campusFor(context, input.schoolId, undefined);
    const openings = JSON.stringify(input.openings);
    const stored = await findRow(context.db, 'campusHours', { campusId }, ['id']);
    if (stored)
      await updateRecord(context, { table: 'campusHours', label: '开放时间' }, stored, {
        openings,
      });
    else await insertRecord(context, 'campusHours', { campusId, openings });
  },
};
