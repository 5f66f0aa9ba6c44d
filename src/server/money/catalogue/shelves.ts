// What staff do to stock themselves. Sales and returns move it from their own handlers.
import { sql } from 'kysely';
import { isCampus } from '@shared/platform';
import { MAX_STOCK, Shelf, stock } from '@shared/money';
import {
  campusFor,
  containing,
  lookUp,
  paginate,
  Refusal,
  unscoped,
  workplacesOf,
  type Context,
  type Db,
  type Handlers,
  type Parsed,
  type Query,
  type Tables,
} from '@server/platform';
import { moveStock } from './stock';

type Entry = Pick<Parsed<typeof stock.receive>, 'schoolId' | 'productId' | 'note'>;

/** Every product at each of the caller's campuses that sells it or has had it. */
function shelfView(
  db: Db,
  campusIds: readonly string[],
): Query<'product' | 'department', Shelf & { createTime: string }> {
  const lastTurn = unscoped<number>`(select max(turn) from "stockMove" moved
    where moved."productId" = product.id and moved."campusId" = department.id)`;
  const isSoldThere = sql<boolean>`coalesce(product."campusIds", department.id)
    like '%' || department.id || '%'`;
  return db
    .selectFrom('product')
    .innerJoin('department', (join) => join.on('department.id', 'in', ['', ...campusIds]))
    .leftJoin('stockMove', (join) =>
      join
        .onRef('stockMove.productId', '=', 'product.id')
        .onRef('stockMove.campusId', '=', 'department.id')
        .on('stockMove.turn', '=', lastTurn),
    )
    .select(['product.id as productId', 'product.name', 'product.isOnSale', 'product.createTime'])
    .select(['department.id as schoolId', 'department.name as schoolName'])
    .select(['stockMove.balance', 'stockMove.createTime as lastTime'])
    .select(sql<string>`product.id || ':' || department.id`.as('id'))
    .select(sql<number>`coalesce("stockMove".turn, 0)`.as('turn'))
    .where('product.kind', '=', 'goods')
    .where((eb) => eb.or([isSoldThere, eb('stockMove.turn', 'is not', null)]));
}

async function requireShelf({ schoolId, productId }: Entry, context: Context): Promise<Shelf> {
  const campusId = await campusFor(context, schoolId, undefined);
  const shelves = shelfView(context.db, [campusId]).where('product.id', '=', productId);
  const shelf = await shelves.executeTakeFirst();
  if (!shelf) throw Refusal.at('productId', '这件物品不存在，或不在这个校区出售');
  return shelf;
}

async function enter(
  context: Context,
  { schoolId: campusId, productId, name, balance }: Shelf,
  move: Pick<Tables['stockMove'], 'kind' | 'quantity'> &
    Pick<Entry, 'note'> & { otherCampusId?: string },
): Promise<void> {
  if ((balance ?? 0) + move.quantity > MAX_STOCK)
    throw Refusal.at('quantity', `库存不能超过 ${MAX_STOCK} 件`);
  const { id, ...after } = await moveStock(context, name, { ...move, campusId, productId });
  context.changes.push({ table: 'stockMove', id, campusId, before: null, after });
}

export const stockHandlers: Handlers<typeof stock> = {
  get: requireShelf,

  async list(input, { db, caller }) {
    const campusIds = (await workplacesOf(db, caller)).filter(isCampus).map(({ id }) => id);
    const view = shelfView(db, campusIds).where(containing(input.keyword, 'product.name'));
    return paginate(db, view, input);
  },

  moves(input, { db }) {
    const name = lookUp('product', 'name', 'stockMove.productId');
    const named = db.selectFrom('product').select('id').where(containing(input.keyword, 'name'));
    const view = db
      .selectFrom('stockMove')
      .select(['id', 'createTime', 'productId', 'kind', 'quantity', 'balance', 'note'])
      .select((eb) => [
        'campusId as schoolId',
        name.as('name'),
        lookUp('department', 'name', 'stockMove.campusId').as('schoolName'),
        lookUp('department', 'name', 'stockMove.otherCampusId').as('otherSchoolName'),
        lookUp('account', 'realname', 'stockMove.cashierId').as('cashierName'),
        // Not looked up, so that data rules hide the number of an order that they hide.
        eb
          .selectFrom('sale')
          .innerJoin('saleOrder', 'saleOrder.id', 'sale.orderId')
          .select('saleOrder.serialNumber')
          .whereRef('sale.id', '=', 'stockMove.saleId')
          .as('serialNumber'),
      ]);
    return paginate(db, input.keyword ? view.where('productId', 'in', named) : view, input);
  },

  async receive(input, context) {
    const { quantity, note } = input;
    await enter(context, await requireShelf(input, context), { kind: 'received', quantity, note });
    return requireShelf(input, context);
  },

  async transfer(input, context) {
    const { quantity, note, toSchoolId } = input;
    const from = await requireShelf(input, context);
    const to = await requireShelf({ ...input, schoolId: toSchoolId }, context);
    if (to.id === from.id) throw Refusal.at('toSchoolId', '请选择另一个校区');
    if (quantity > (from.balance ?? 0))
      throw Refusal.at('quantity', `${from.schoolName}只有 ${from.balance ?? 0} 件`);
    await enter(context, from, {
      kind: 'movedOut',
      quantity: -quantity,
      note,
      otherCampusId: to.schoolId,
    });
    await enter(context, to, { kind: 'movedIn', quantity, note, otherCampusId: from.schoolId });
    return requireShelf(input, context);
  },

  async count(input, context) {
    const shelf = await requireShelf(input, context);
    if ((input.turn ?? shelf.turn) !== shelf.turn)
      throw new Refusal(`清点期间库存有变动，账面现在是 ${shelf.balance ?? 0} 件，请重新清点`);
    const quantity = input.balance - (shelf.balance ?? 0);
    if (quantity !== 0 && shelf.balance !== null && !input.note) {
      const gap = `${quantity > 0 ? '多' : '少'} ${Math.abs(quantity)} 件`;
      throw Refusal.at('note', `实点比账面${gap}，请重新清点，或填写说明`);
    }
    await enter(context, shelf, { kind: 'counted', quantity, note: input.note });
    return requireShelf(input, context);
  },
};
