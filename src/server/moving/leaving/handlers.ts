// The way out: everything in one zip, under the headings that a move reads.
import { Readable, type PassThrough } from 'node:stream';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { chunk, noop } from 'es-toolkit';
import { ZipFile } from 'yazl';
import { groupedBy, sum } from '@shared/platform';
import { nameOfExport, SHEET_KINDS, zipPlaces, type moveOut, type SheetKind } from '@shared/moving';
import {
  Arrival,
  countOf,
  EXPORT_TABLE,
  findRows,
  Refusal,
  reporterOf,
  seesPhones,
  type Context,
  type Handlers,
  type ReportProgress,
} from '@server/platform';
import { definitionsFor } from '../reading/drafts';
import { BALANCE_INPUTS, balanceRows } from './balances';
import { addFiles, filesByPart } from './files';
import { attendanceRows, paymentRows } from './history';
import { noteOf } from './note';
import { doorNoteRows, guardianRows, leadRows, studentRows } from './people';
import { premiseRows } from './premises';
import { filesDeniedTo } from './reference/files';
import { addReferenceLists } from './reference/lists';
import { addTables } from './reference/tables';
import { schoolIn, type OutRow } from './rows';
import { asExported, cellsOf, Workbooks, type AddWorkbook } from './workbooks';

const FAMILIES_AT_ONCE = 50;

/** Notes how many children have been written, and throws if the user has cancelled. */
type Step = (progress: Parameters<ReportProgress>[0]) => Promise<void>;

/** The move's sheets also have columns that only other systems fill. */
function isFilled(kind: SheetKind, input: string): boolean {
  if (kind === 'balance') return BALANCE_INPUTS.includes(input);
  if (kind === 'pastAttendance' || kind === 'pastPayment') return input !== 'phone';
  return !['morePhones', 'yetMorePhones', 'contactName', 'weeklyTimes'].includes(input);
}

/** Gives the number of rows. */
async function addMoveSheets(context: Context, keep: AddWorkbook, step: Step): Promise<number> {
  const { db, today } = context;
  const definitions = await definitionsFor(context);
  const books = new Map(
    SHEET_KINDS.map((kind, at) => {
      const sheet = asExported(definitions[kind], (input) => isFilled(kind, input));
      const path = `${String(at + 1).padStart(2, '0')} ${sheet.label}`;
      return [kind, new Workbooks(context, path, sheet, keep)];
    }),
  );
  async function add(kind: SheetKind, rows: OutRow[]): Promise<void> {
    const own = books.get(kind);
    await own?.add(cellsOf(rows, own.sheet));
    await letOthersRun();
  }

  const school = await schoolIn(db, today);
  for (const [kind, rows] of await premiseRows(db, school)) await add(kind, rows);
  const members = await db.selectFrom('student').select(['id', 'familyId']).orderBy('id').execute();
  const families = groupedBy(members, ({ id, familyId }) => familyId ?? id).values();
  let done = 0;
  for (const some of chunk([...families], FAMILIES_AT_ONCE)) {
    await step({ total: members.length, done });
    done += some.flat().length;
    const found = await findRows(db, 'student', { id: some.flat().map(({ id }) => id) });
    const students = found.toSorted((one, other) => one.id.localeCompare(other.id));
    await add('student', studentRows(students, school));
    await add('guardian', await guardianRows(db, students));
    await add('doorNote', await doorNoteRows(db, students));
    await add('balance', await balanceRows(db, students, school));
    await add('pastAttendance', await attendanceRows(db, students, school));
    await add('pastPayment', await paymentRows(db, students, school));
  }
  await step({ total: members.length, done });
  for await (const rows of leadRows(db, school)) await add('lead', rows);
  for (const own of books.values()) await own.flush();
  return sum([...books.values()].map(({ rowCount }) => rowCount));
}

/** It is written to the disk as it is filled, and removed from there once it has been sent. */
async function zipped(
  dataDir: string,
  name: string,
  fill: (zip: ZipFile) => Promise<void>,
): Promise<File> {
  const [zip, arrival] = [new ZipFile(), new Arrival(dataDir)];
  const output = zip.outputStream as PassThrough;
  const fail = (error: unknown): void => void output.destroy(error as Error);
  zip.on('error', fail);
  // It may fail before the writing listens, which then still finds it failed.
  output.on('error', noop);
  const [written] = await Promise.allSettled([
    arrival.write(output, name),
    fill(zip).then(() => zip.end(), fail),
  ]);
  if (written.status === 'rejected') {
    await arrival.discard();
    throw written.reason;
  }
  const file = written.value;
  async function* once(): AsyncIterable<Uint8Array> {
    try {
      yield* file.stream();
    } finally {
      await arrival.discard();
    }
  }
  return Object.assign(new File([file], name, { type: 'application/zip' }), {
    stream: () => Readable.toWeb(Readable.from(once())),
  });
}

export const moveOutHandlers: Handlers<typeof moveOut> = {
  async extent(_input, context) {
    const parts = await filesByPart(context);
    return {
      studentCount: await countOf(context.db.selectFrom('student')),
      attachmentCount: parts.flat().length,
      partCount: parts.length,
    };
  },

  export: {
    async job(input, { aside: context, outside, commit }) {
      const { caller, installation, now, today } = context;
      if (caller.reach.size > 0 || !seesPhones(caller))
        throw new Refusal('你的账号看不到全部记录或完整的电话，不能迁出。请用不受限制的总部账号');
      const [parts, part] = [await filesByPart(context), input.part ?? 1];
      const files = parts[part - 1];
      if (!files) throw Refusal.at('part', `一共只有 ${parts.length} 个文件`);
      const report = input.jobId && reporterOf(outside, input.jobId);
      let reached = { total: 0, done: 0 };
      const step: Step = async (progress) => {
        reached = progress;
        if (report && !(await report(progress))) throw new Refusal('已取消导出');
      };

      return zipped(installation.dataDir, nameOfExport(today, part), async (zip) => {
        const keep: AddWorkbook = (name, bytes) =>
          zip.addBuffer(Buffer.from(bytes), name, { compress: false });
        const rowCount = part === 1 ? await addMoveSheets(context, keep, step) : 0;
        const missing = [
          ...(part === 1 ? await addReferenceLists(context, keep) : []),
          ...(part === 1 ? await addTables(context, keep, () => step(reached)) : []),
          ...filesDeniedTo(context),
          ...(await addFiles(context, files, zip, keep)),
        ];
        await step(reached);
        zip.addBuffer(noteOf({ now, part, partCount: parts.length, missing }), zipPlaces.note);
        const after = {
          list: '全部数据',
          exported: rowCount + files.length,
          exportFilter: `全部校区，含附件 ${files.length} 个`,
        };
        await commit(({ changes }) =>
          Promise.resolve(
            changes.push({ table: EXPORT_TABLE, id: '', campusId: undefined, before: null, after }),
          ),
        );
      });
    },
  },
};
