import { OrgCategory } from '@shared/platform';
import type { travels } from '@shared/planning';
import {
  campusFor,
  departmentOf,
  findRow,
  insertRecord,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
  type Handlers,
} from '@server/platform';
import { travelTimes } from './view';

const TRAVEL = { table: 'campusTravel', label: '校区间路程' } as const;

async function waysFrom(
  context: Context,
  schoolId: string,
): Promise<{ id: string; name: string; minutes: number }[]> {
  const { db } = context;
  const campusId = await campusFor(context, schoolId, undefined);
  const others = await rowsWith(db, 'department', { category: OrgCategory.campus })
    .select(['id', 'name'])
    .where('id', '!=', campusId)
    .orderBy('orgCode')
    .execute();
  const times = await travelTimes(db, [campusId, ...others.map(({ id }) => id)]);
  return others.map((other) => ({ ...other, minutes: times[campusId]?.[other.id] ?? 0 }));
}

export const travelHandlers: Handlers<typeof travels> = {
  list: ({ schoolId }, context) => waysFrom(context, schoolId),

  async save({ schoolId, ways }, context) {
    const known = await waysFrom(context, schoolId);
    const own = await departmentOf(context.db, schoolId);
    for (const { id, minutes } of ways) {
      const other = known.find((way) => way.id === id);
      if (!other) throw Refusal.missing('校区');
      const [oneId = '', otherId = ''] = [schoolId, id].toSorted();
      const stored = await findRow(context.db, TRAVEL.table, { oneId, otherId }, ['id']);
      const columns = { oneId, otherId, name: `${own.name}—${other.name}`, minutes };
      if (stored) await updateRecord(context, TRAVEL, stored, { minutes });
      else if (minutes !== other.minutes) await insertRecord(context, TRAVEL.table, columns);
    }
  },
};
