// SheetJS reads no fonts from an .xls file, and so cannot say which cells are struck through.
import { CFB } from 'xlsx';

const RECORD = { font: 0x31, style: 0xe0, sheet: 0x85, end: 0x0a, numbers: 0xbd };
const ONE_CELL = new Set([0x06, 0xfd, 0x203, 0x204, 0x27e]);
const STRIKE_BIT = 0x08;
// No font has this index.
const SKIPPED_FONT = 4;

const cfb = CFB as {
  parse: (bytes: Uint8Array) => unknown;
  find: (file: unknown, name: string) => { content: ArrayLike<number> } | null;
};

function* recordsFrom(stream: DataView, start: number): Generator<[type: number, data: DataView]> {
  for (let at = start; at + 4 <= stream.byteLength;) {
    const [type, length] = [stream.getUint16(at, true), stream.getUint16(at + 2, true)];
    if (type === RECORD.end) return;
    yield [type, new DataView(stream.buffer, at + 4, length)];
    at += 4 + length;
  }
}

/** For each sheet of a compound file, its struck cells, counted from 0. */
export function struckCellsIn(bytes: Uint8Array): [row: number, column: number][][] {
  const content = cfb.find(cfb.parse(bytes), 'Workbook')?.content ?? [];
  const stream = new DataView(Uint8Array.from(content).buffer);
  const [fonts, styles, starts]: [boolean[], boolean[], number[]] = [[], [], []];
  for (const [type, data] of recordsFrom(stream, 0)) {
    if (type === RECORD.font && fonts.length === SKIPPED_FONT) fonts.push(false);
    if (type === RECORD.font) fonts.push((data.getUint8(2) & STRIKE_BIT) > 0);
    if (type === RECORD.style) styles.push(fonts[data.getUint16(0, true)] ?? false);
    if (type === RECORD.sheet) starts.push(data.getUint32(0, true));
  }
  if (!styles.includes(true)) return [];

  return starts.map((start) => {
    const cells: [number, number][] = [];
    for (const [type, data] of recordsFrom(stream, start)) {
      // After its row and first column, each cell of a run of numbers takes six bytes.
      const count =
        type === RECORD.numbers ? (data.byteLength - 6) / 6 : Number(ONE_CELL.has(type));
      for (let at = 0; at < count; at++)
        if (styles[data.getUint16(4 + at * 6, true)])
          cells.push([data.getUint16(0, true), data.getUint16(2, true) + at]);
    }
    return cells;
  });
}
