import { Campus, daysBetween, formatFen, limits, z, type Fen } from '@shared/platform';
import { isTeaching, Product, ProductFields, products } from '@shared/money';
import {
  campusFor,
  containing,
  countOf,
  deleteRecords,
  foresee,
  idsIn,
  insertRecord,
  isTaken,
  mapPage,
  paginate,
  Refusal,
  removals,
  requireRow,
  rowsWith,
  updateRecord,
  updateRows,
  workplacesOf,
  type Columns,
  type Context,
  type Db,
  type Handlers,
  type Query,
  type Tables,
} from '@server/platform';
import { coverUnpaidLessons } from '../entitlements/lessons';
import { latestMoveOf } from './stock';

const PRODUCT = {
  table: 'product',
  label: '商品',
  whenInUse: '已经售出或入库的商品不能删除，可以改为停售',
} as const;

export type ProductRow = z.input<typeof Product>;
type Fields = z.output<typeof ProductFields>;

const productView = (db: Db): Query<'product', Tables['product']> =>
  db.selectFrom('product').selectAll();

/** Gives the function that turns a stored product into the contract's. */
async function reader(db: Db): Promise<(stored: Tables['product']) => ProductRow> {
  const courses = await db.selectFrom('course').select(['id', 'title']).orderBy('id').execute();
  return (stored) => {
    const own = courses.filter(({ id }) => stored.courseIds?.includes(id));
    const prices = Object.entries(JSON.parse(stored.prices) as Record<string, Fen>);
    return {
      ...stored,
      prices: prices.map(([schoolId, price]) => ({ schoolId, price })),
      schoolIds: stored.campusIds ? idsIn(stored.campusIds) : null,
      courseIds: own.map(({ id }) => id),
      courseNames: own.map(({ title }) => title),
      startsOnUse: stored.startsOnUse === 1,
      isShared: stored.isShared === 1,
      isOnSale: stored.isOnSale === 1,
    };
  };
}

async function requireProduct({ id }: { id: string }, { db }: Context): Promise<ProductRow> {
  return (await reader(db))(await requireRow(db, productView(db), id, PRODUCT.label));
}

/** At the campus's own prices. */
export async function productsOnSale(
  { db, today }: Context,
  campusId: string,
): Promise<ProductRow[]> {
  const stored = await productView(db).where('isOnSale', '=', 1).orderBy('id').execute();
  return stored
    .map(await reader(db))
    .filter(
      ({ schoolIds, endDate }) =>
        (schoolIds?.includes(campusId) ?? true) && (endDate ?? today) >= today,
    )
    .map((product) => ({
      ...product,
      price: product.prices.find(({ schoolId }) => schoolId === campusId)?.price ?? product.price,
    }));
}

async function requireAll(
  db: Db,
  table: 'course' | 'department',
  ids: readonly string[],
  refusal: Refusal,
): Promise<void> {
  const found = db.selectFrom(table).where('id', 'in', ['', ...ids]);
  if ((await countOf(found)) < new Set(ids).size) throw refusal;
}

function requireTerms({ kind, courseIds, units, validDays, startDate, endDate }: Fields): void {
  if (isTeaching(kind) && !courseIds?.length) throw Refusal.at('courseIds', '请选择适用课程!');
  if (kind === 'pack' && !units) throw Refusal.at('units', '请输入课时数!');
  if (kind !== 'timeCard') return;
  if (validDays ? (startDate ?? endDate) : !(startDate && endDate))
    throw Refusal.at('validDays', '请填写有效天数，或开始和结束日期，二者选一');
  const days = startDate && endDate ? daysBetween(startDate, endDate) + 1 : 1;
  if (days < 1) throw Refusal.at('endDate', '结束日期不能早于开始日期');
  if (days > limits.validDays) throw Refusal.at('endDate', `有效期不能超过 ${limits.validDays} 天`);
}

function requireOnePriceEach(schoolIds: string[], prices: { schoolId: string }[]): void {
  for (const [at, { schoolId }] of prices.entries()) {
    const field = ['prices', at, 'schoolId'];
    if (prices.findIndex((other) => other.schoolId === schoolId) < at)
      throw Refusal.at(field, '这个校区已经定过价');
    if (schoolIds.length > 0 && !schoolIds.includes(schoolId))
      throw Refusal.at(field, '这个校区不在出售的校区里');
  }
}

/** What does not belong to its kind is dropped. */
async function toColumns(
  fields: Fields,
  { db }: Context,
  previous?: ProductRow,
): Promise<Columns<'product'>> {
  const { name, kind, price } = fields;
  const [courseIds, schoolIds, prices] = [
    fields.courseIds ?? [],
    fields.schoolIds ?? [],
    fields.prices ?? [],
  ];
  if (previous && previous.kind !== kind) throw Refusal.at('kind', '商品的类型不能更改');
  if (await isTaken(db, 'product', { name }, previous)) throw Refusal.at('name', '已有同名的商品');
  requireTerms(fields);
  requireOnePriceEach(schoolIds, prices);
  await requireAll(db, 'course', courseIds, Refusal.missing('课程', 'courseIds'));
  const campusIds = [...schoolIds, ...prices.map(({ schoolId }) => schoolId)];
  await requireAll(db, 'department', campusIds, Refusal.missing('校区', 'schoolIds'));

  const [isPack, isCard] = [kind === 'pack', kind === 'timeCard'];
  const only = <Value>(applies: boolean, value?: Value | null): Value | null =>
    applies ? (value ?? null) : null;
  return {
    name,
    kind,
    price,
    prices: JSON.stringify(Object.fromEntries(prices.map((own) => [own.schoolId, own.price]))),
    campusIds: schoolIds.join() || null,
    courseIds: only(isTeaching(kind), courseIds.join()),
    units: only(isPack, fields.units),
    giftUnits: only(isPack, fields.giftUnits),
    validDays: only(isTeaching(kind), fields.validDays),
    startDate: only(isCard, fields.startDate),
    endDate: only(isCard, fields.endDate),
    weeklyCap: only(isCard, fields.weeklyCap),
    startsOnUse: isPack && fields.validDays && fields.startsOnUse ? 1 : 0,
    isShared: isPack && fields.isShared ? 1 : 0,
    isOnSale: fields.isOnSale === false ? 0 : 1,
  };
}

/** Those who hold it gain the courses and campuses that are added, and lose none that are dropped. */
async function widenHolders(context: Context, before: ProductRow, now: ProductRow): Promise<void> {
  const db = context.unruled;
  const gained = (old: string[] | null, next: string[] | null): string[] | null =>
    old ? (next?.filter((id) => !old.includes(id)) ?? null) : [];
  const [courses, campuses] = [
    gained(before.courseIds, now.courseIds),
    gained(before.schoolIds, now.schoolIds),
  ];
  if (courses?.length === 0 && campuses?.length === 0) return;
  const joined = (held: string | null, more: string[] | null): string | null =>
    held && more && [...new Set([...idsIn(held), ...more])].join();
  const held = await rowsWith(db, 'charge', { productId: now.id, status: 'open' })
    .select(['id', 'studentId', 'classId', 'courseIds', 'campusIds'])
    .execute();
  for (const { id, courseIds, campusIds } of held)
    await updateRows(
      db,
      'charge',
      { id },
      { courseIds: joined(courseIds, courses), campusIds: joined(campusIds, campuses) },
    );
  await foresee(context, () => ({
    title: '已经售出的也能用于新加的课程和校区',
    affected: held.length > 0 ? [{ text: `${now.name}：${held.length} 份` }] : [],
  }));
  await coverUnpaidLessons(context, held);
}

function whereSold({ schoolIds, prices }: ProductRow, campuses: readonly Campus[]): string {
  const nameOf = (id: string): string | undefined =>
    campuses.find((campus) => campus.id === id)?.departName;
  const names = new Set(schoolIds?.map((id) => nameOf(id) ?? '其他校区') ?? ['全部校区']);
  const ownPrices = prices
    .filter(({ schoolId }) => nameOf(schoolId))
    .map(({ schoolId, price }) => `${nameOf(schoolId)} ${formatFen(price)} 元`);
  return [[...names].join('、'), ...ownPrices].join('；');
}

export const productHandlers = {
  get: requireProduct,

  list: async (input, { db, caller }) => {
    const view = productView(db).where(containing(input.keyword, 'name'));
    const page = mapPage(await paginate(db, view, input), await reader(db));
    const campuses = await workplacesOf(db, caller);
    return mapPage(page, (product) => ({ ...product, whereSold: whereSold(product, campuses) }));
  },

  async add(fields, context) {
    const id = await insertRecord(context, 'product', await toColumns(fields, context));
    return requireProduct({ id }, context);
  },

  async edit(input, context) {
    const previous = await requireProduct(input, context);
    const columns = await toColumns({ ...previous, ...input }, context, previous);
    await updateRecord(context, PRODUCT, input, columns);
    const edited = await requireProduct(input, context);
    await widenHolders(context, previous, edited);
    return edited;
  },

  ...removals((ids, context) => deleteRecords(context, PRODUCT, ids)),

  async onSale({ schoolId }, context) {
    const campusId = await campusFor(context, schoolId, undefined);
    const shelf = [];
    for (const product of await productsOnSale(context, campusId)) {
      const latest =
        product.kind === 'goods' &&
        (await latestMoveOf(context.db, { campusId, productId: product.id }));
      shelf.push({ ...product, stock: latest ? latest.balance : null });
    }
    return shelf;
  },
} satisfies Handlers<typeof products>;
