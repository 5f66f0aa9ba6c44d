// The real pipeline inside one transaction, so that each call can be taken back before the next.
import { sql } from 'kysely';
import { afterAll, vi } from 'vitest';
import { timestampOf, type Endpoint, type InputOf, type ResultOf } from '@shared/platform';
import { contract } from '@shared/boot';
import * as sheetTasks from '@shared/node/sheet-tasks';
import { sheetWork } from '@shared/node/sheet-work';
import { anyTable, areas, Refusal, runCall, tableNames, type Runtime } from '@server/platform';
import { openLogin } from '@server/admin';
import { searchable } from '../files/sheet-files';
import { startWorld } from '../servers/world';

export type Stage = Awaited<ReturnType<typeof openStage>>;

interface Answer {
  /** Absent if the call succeeded. */
  refusal?: Refusal;
  /** The result or the refusal, as text that can be searched. */
  text: string;
}

/** An attempt may itself be written down in these. */
const LOGS = new Set(['audit', 'auditChange', 'request']);

export async function openStage() {
  const world = await startWorld();
  const { clock, installation, url } = world;
  const routes = new Map(
    areas().flatMap((area) => area.routes.map((route) => [route.endpoint, route] as const)),
  );
  // The first daily backup would wait for the transaction, and start as the server stops.
  await installation.backups.stop();
  const db = await world.db.startTransaction().execute();
  // The same work on this thread: starting one for each workbook would take minutes.
  const threads = vi
    .spyOn(sheetTasks, 'runSheetTask')
    .mockImplementation(async (_script, task, input) => sheetWork[task](input as never) as never);
  afterAll(async () => {
    threads.mockRestore();
    await db.rollback().execute();
  });

  async function inSavepoint<Result>(work: () => Promise<Result>, isKept: boolean) {
    const undo = () => sql`rollback to savepoint step`.execute(db);
    await sql`savepoint step`.execute(db);
    try {
      const result = await work();
      if (!isKept) await undo();
      return result;
    } catch (error) {
      await undo();
      throw error;
    } finally {
      await sql`release savepoint step`.execute(db);
    }
  }

  const runtime: Runtime = {
    beginDay: () => Promise.resolve(),
    database: { db, transact: (work) => inSavepoint(() => work(db), true) },
    clock: () => clock.now,
    installation,
  };
  const origin = { address: '127.0.0.1', site: url, isLocal: true };

  function holderOf(token: string) {
    const call = <E extends Endpoint>(endpoint: E, input?: InputOf<E>) =>
      runCall(runtime, routes.get(endpoint)!, {
        token,
        origin,
        input: { ...(input as object) },
      }) as Promise<ResultOf<E>>;

    async function send(endpoint: Endpoint, input: object): Promise<Answer> {
      let result = await call(endpoint, input).catch(Refusal.caught);
      if (result instanceof Refusal)
        return { refusal: result, text: result.message + JSON.stringify(result.details) };
      // Some exports answer with the path of their workbook.
      if (endpoint.sheet && typeof result === 'string')
        result = await call(contract.files.download, { path: result });
      if (result instanceof Blob) result = new Uint8Array(await result.arrayBuffer());
      return { text: searchable({ result }) };
    }
    return { call, send };
  }

  const writer = () => ({ db, epochMs: clock.now, now: timestampOf(clock.now), changes: [] });

  /** Every row but the logs', whatever its table's manifest says of it. */
  async function rows(tables: string[] = tableNames()) {
    const all: { table: string; row: Record<string, unknown> }[] = [];
    for (const table of tables.filter((name) => !LOGS.has(name)))
      for (const row of await anyTable(db).selectFrom(table).selectAll().execute())
        all.push({ table, row });
    return all;
  }

  return {
    db,
    url,
    clock,
    course: world.course,
    admin: holderOf(world.admin.token!),
    writer,
    holderOf,
    signIn: async (userId: string) => holderOf((await openLogin(writer(), userId)).token),
    undone: <Result>(work: () => Promise<Result>) => inSavepoint(work, false),
    rows,
    /** Whether a refusal is sure to have written nothing, as the call is one transaction. */
    isAtomic: (endpoint: Endpoint) => typeof routes.get(endpoint)!.handler === 'function',
  };
}
