import { LAYOUT_IN_USE, numberingOf, type seats } from '@shared/teaching';
import {
  campusFor,
  insertRecord,
  insertRows,
  isTaken,
  newId,
  Refusal,
  updateRecord,
  type Context,
  type Parsed,
} from '@server/platform';
import { LAYOUT, requireLayout, seatsOf } from './view';

type Input = Parsed<typeof seats.save>;

/** Students of finished classes, and of classes that have moved to another room, sit there no longer. */
async function isSatIn({ unruled, today }: Context, layoutId: string): Promise<boolean> {
  const sitter = await unruled
    .selectFrom('seat')
    .innerJoin('enrolment', 'enrolment.seatId', 'seat.id')
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .innerJoin('classroom', 'classroom.id', 'class.classroomId')
    .select('seat.id')
    .where('seat.layoutId', '=', layoutId)
    .where('classroom.seatLayoutId', '=', layoutId)
    .where('class.endDate', '>=', today)
    .limit(1)
    .executeTakeFirst();
  return Boolean(sitter);
}

const drawingOf = (drawn: Input['seats']): string =>
  drawn
    .map(({ x, y, type, pairId }) => [x, y, type, Boolean(pairId)].join())
    .toSorted()
    .join(' ');

async function replaceSeats(
  context: Context,
  layoutId: string,
  campusId: string,
  drawn: Input['seats'],
): Promise<void> {
  const { db, changes } = context;
  if (await isSatIn(context, layoutId)) throw new Refusal(LAYOUT_IN_USE);
  const old = await db
    .deleteFrom('seat')
    .where('layoutId', '=', layoutId)
    .returning('id')
    .execute();
  const { rows, columns } = numberingOf(drawn);
  const numbered = drawn.map((seat) => ({
    ...seat,
    id: newId(),
    layoutId,
    campusId,
    rowNumber: rows.get(seat.y) ?? 0,
    columnNumber: columns.get(seat.x) ?? 0,
  }));
  await insertRows(db, 'seat', numbered);
  changes.push({
    table: LAYOUT.table,
    id: layoutId,
    campusId,
    before: { seatCount: old.length || null },
    after: { seatCount: drawn.length },
  });
}

/** Gives the layout's id. Renaming one is always allowed; redrawing it, only while nobody sits in it. */
export async function saveLayout(input: Input, context: Context): Promise<string> {
  const { db } = context;
  const { templateId, templateName: name, seats: drawn } = input;
  const previous = templateId ? await requireLayout(db, templateId) : undefined;
  const campusId = await campusFor(context, input.schoolId, previous?.schoolId);
  const isMoved = previous !== undefined && campusId !== previous.schoolId;
  if (isMoved && previous.classroomCount > 0)
    throw Refusal.at('schoolId', '已有教室使用这个布局，不能更改校区');
  if (await isTaken(db, 'seatLayout', { campusId, name }, previous))
    throw Refusal.at('templateName', '该校区已有同名的布局');

  const columns = {
    campusId,
    name,
    price: input.templatePrice ?? previous?.templatePrice ?? 0,
    width: Math.max(input.width ?? 0, ...drawn.map(({ x }) => x)),
    height: Math.max(input.height ?? 0, ...drawn.map(({ y }) => y)),
  };
  const id = previous?.id ?? (await insertRecord(context, LAYOUT.table, columns));
  const isRedrawn = isMoved || drawingOf(await seatsOf(db, id)) !== drawingOf(drawn);
  if (previous)
    await updateRecord(
      context,
      LAYOUT,
      { id, version: input.version, isRelinked: isRedrawn },
      columns,
    );
  if (isRedrawn) await replaceSeats(context, id, campusId, drawn);
  return id;
}
