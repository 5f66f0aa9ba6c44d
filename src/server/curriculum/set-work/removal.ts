import { sum } from '@shared/platform';
import { CONFIRM_REMOVAL, type RetiringEndpoints } from '@shared/curriculum';
import {
  countAs,
  deleteRecords,
  foresee,
  updateRecord,
  type Context,
  type Db,
  type Foreseen,
  type Handlers,
  type RecordKind,
} from '@server/platform';
import type { Work } from './papers';

async function papersLost(
  db: Db,
  { table, label }: RecordKind<Work>,
  ids: string[],
): Promise<Foreseen> {
  const campuses = await db
    .selectFrom('paper')
    .innerJoin('department', 'department.id', 'paper.campusId')
    .select(['department.name', countAs('count')])
    .where(`${table}Id`, 'in', ids)
    .groupBy(['department.code', 'department.name'])
    .orderBy('department.code')
    .execute();
  return {
    title: CONFIRM_REMOVAL,
    advice: `共 ${sum(campuses.map(({ count }) => count))} 份答卷将被清除，不能恢复。如果改为停用，学员不能再开始这项${label}，答卷和错题都保留。已得的花瓣都不受影响。`,
    affected: campuses.map(({ name, count }) => ({ text: `${name}：${count} 份` })),
    isFinal: true,
    waysOut: [{ label: '停用并保留答卷', input: { keepsPapers: true } }],
  };
}

export function retiringHandlers(work: RecordKind<Work>): Handlers<RetiringEndpoints> {
  async function remove(
    ids: string[],
    keepsPapers: boolean | null | undefined,
    context: Context,
  ): Promise<void> {
    if (keepsPapers) {
      for (const id of ids) await updateRecord(context, work, { id }, { retireTime: context.now });
      return;
    }
    // At every campus, since only head office gets here. Answers go with their papers.
    const db = context.unruled;
    await foresee(context, () => papersLost(db, work, ids));
    await db.deleteFrom('paper').where(`${work.table}Id`, 'in', ids).execute();
    return deleteRecords(context, work, ids);
  }

  return {
    remove: ({ id, keepsPapers }, context) => remove([id], keepsPapers, context),
    removeMany: ({ ids, keepsPapers }, context) => remove(ids, keepsPapers, context),
    async reinstate({ id }, context) {
      return updateRecord(context, work, { id }, { retireTime: null });
    },
  };
}
