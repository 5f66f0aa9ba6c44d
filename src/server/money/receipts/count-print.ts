import { Refusal, type Context } from '@server/platform';

const LABELS = { receipt: '收据', refund: '退费单' };

export async function countPrint(
  { db, changes }: Context,
  table: keyof typeof LABELS,
  id: string,
): Promise<void> {
  const printed = await db
    .updateTable(table)
    .set((eb) => ({ printCount: eb('printCount', '+', 1) }))
    .where('id', '=', id)
    .returning(['campusId', 'printCount'])
    .executeTakeFirst();
  if (!printed) throw Refusal.missing(LABELS[table]);
  const { campusId, printCount } = printed;
  changes.push({
    table,
    id,
    campusId,
    before: { printCount: printCount - 1 },
    after: { printCount },
  });
}
