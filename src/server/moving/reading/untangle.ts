// Other systems and owners put in one cell what has a column, or a row, of its own here.
import { phonesIn, type TableRow } from '@shared/platform';
import { balanceKinds, figureColumns } from '@shared/money';
import { Draft, type Line } from './draft';
import { weeklySlotsIn } from './weekly-slots';

const SEVERAL = /[、,，;；\n]/;
const TIMES = ['goCourseWeekTime', 'goCourseBeginTime', 'goCourseEndTime'];
/** As other systems hide a mobile number. */
export const MASK = /(1\d\d)[*＊xX]{4}(\d{4})/;
const PERIOD = /^[\d.]+\s*(天|个?月)$/;
/** All that a row needs to take a place. */
const WHO = ['studentName', 'studentNo', 'phone', 'schoolId', 'standing'];

const partsOf = (text: string): string[] =>
  text.split(SEVERAL).flatMap((part) => part.trim() || []);

function remark(row: TableRow, input: string, message: string): void {
  row.remarks = [...(row.remarks ?? []), { input, message }];
}

/** 联系方式 may hold only a name or a masked number, and 家长 a number. */
function sortContact(line: Line): void {
  const [phone, contact] = [line.text('phone'), line.text('contactName')];
  if (phone && !/\d/.test(phone.replace(MASK, ''))) {
    line.set('contactName', [contact, phone].filter(Boolean).join(' '));
    line.set('phone', '');
  }
  if (contact) line.fill('phone', phonesIn(contact).phones[0]?.phone);
}

/** 61天 among the 课时 is a time card. */
function sortDays(line: Line, row: TableRow): void {
  const left = line.text('units');
  if (!PERIOD.test(left) || !(left.endsWith('天') || line.text('endDate'))) return;
  if (!line.text('endDate')) line.fill('validDays', Number.parseFloat(left));
  line.set('kind', balanceKinds.timeCard);
  for (const { input = '' } of figureColumns)
    if (PERIOD.test(line.text(input))) line.set(input, '');
  remark(row, 'units', `“${left}”按时段卡迁入`);
}

/** Every balance of a class depends on it, so what it cannot hold must not cost the class. */
function simplifyClass(draft: Draft, row: TableRow): void {
  const line = draft.lineOf(row);
  const [teacher = '', ...others] = partsOf(line.text('teacherId'));
  if (others.length > 0) {
    line.set('teacherId', teacher);
    remark(row, 'teacherId', `任课教师只有一位，“${others.join('、')}”没有导入`);
  }
  const times = TIMES.map(line.text).filter(Boolean);
  const written = draft.lineOf({ cells: row.typed ?? row.cells }).text('goCourseBeginTime');
  const slots = weeklySlotsIn(written);
  if (slots.length > 1) {
    for (const input of TIMES) line.set(input, '');
    line.set('weeklyTimes', written);
    row.remarks = row.remarks?.filter(({ input }) => input !== 'goCourseBeginTime');
    return;
  }
  const hasHours = line.value('goCourseBeginTime') && line.value('goCourseEndTime');
  if (!line.text('goCourseBeginTime') || hasHours) return;
  for (const input of TIMES) line.set(input, '');
  remark(row, 'goCourseBeginTime', `“${times.join(' ')}”不是一个起止时间，请迁入后给这个班排课`);
}

export function untangleCells(draft: Draft): void {
  for (const row of draft.table.rows) {
    // An export's sign for an empty cell, which a column of text would keep.
    row.cells = row.cells.map((cell) => (cell.startsWith('-') && /^-+$/.test(cell) ? '' : cell));
    const line = draft.lineOf(row);
    if (draft.has('contactName')) sortContact(line);
    if (draft.kind === 'balance') sortDays(line, row);
    if (draft.has('teacherId')) simplifyClass(draft, row);
  }
}

/** A child takes a place in each. The figures, which are for all of them together, stay on a row with none. */
export function splitClasses(draft: Draft, isClass: (name: string) => boolean): void {
  const { table } = draft;
  table.rows = table.rows.flatMap((row) => {
    const line = draft.lineOf(row);
    const names = partsOf(line.text('classId'));
    if (names.length < 2 || isClass(line.text('classId'))) return row;
    line.set('classId', '');
    remark(row, 'classId', '几个班写在一格里：每个班各占一个名额，课时不分班');
    const places = names.map((name): TableRow => {
      const place = { number: row.number, cells: row.cells.map(() => '') };
      const own = draft.lineOf(place);
      for (const input of WHO) own.set(input, line.text(input));
      own.set('classId', name);
      return place;
    });
    return [row, ...places];
  });
}

export function keepContactName(line: Line): void {
  const name = line.text('contactName');
  if (name) line.set('remark', [line.text('remark'), `联系人：${name}`].filter(Boolean).join('；'));
}
