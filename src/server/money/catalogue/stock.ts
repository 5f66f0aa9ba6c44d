import { newId, Refusal, rowsWith, type Context, type Db, type Tables } from '@server/platform';

type Move = Tables['stockMove'];
type Shelf = Pick<Move, 'campusId' | 'productId'>;

/** Undefined while the campus does not count the product. */
export function latestMoveOf(db: Db, shelf: Shelf): Promise<Move | undefined> {
  return rowsWith(db, 'stockMove', { productId: shelf.productId, campusId: shelf.campusId })
    .selectAll()
    .orderBy('turn', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** The only writer of stock. `name` is for the refusal. */
export async function moveStock(
  { db, caller, now }: Context,
  name: string,
  move: Shelf &
    Pick<Move, 'kind' | 'quantity'> &
    Partial<Pick<Move, 'saleId' | 'refundId' | 'otherCampusId' | 'note'>>,
): Promise<Pick<Move, 'id' | 'balance'>> {
  const { balance = 0, turn = 0 } = (await latestMoveOf(db, move)) ?? {};
  if (balance + move.quantity < 0)
    throw new Refusal(balance > 0 ? `“${name}”的库存只有 ${balance} 件` : `“${name}”已经没有库存`);
  const row = { ...move, id: newId(), balance: balance + move.quantity, turn: turn + 1 };
  await db
    .insertInto('stockMove')
    .values({ ...row, cashierId: caller.id, createTime: now })
    .execute();
  return row;
}

/** Does nothing for what the campus does not count. */
export async function moveStockOf(
  context: Context,
  {
    id: saleId,
    campusId,
    productId,
    name,
  }: Pick<Tables['sale'], 'id' | 'campusId' | 'name'> & { productId?: string | null },
  kind: 'sold' | 'returned',
  quantity: number,
  refundId?: string,
): Promise<void> {
  if (productId && (await latestMoveOf(context.db, { campusId, productId })))
    await moveStock(context, name, { campusId, productId, saleId, refundId, kind, quantity });
}
