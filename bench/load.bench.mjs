// 200 desks, none of which ever pauses, beside the same desks asking only for /health.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { createCluster } from '../scripts/lib/postgres-cluster.mjs';
import { staffOf, workOf } from './campus-work.mjs';
import { IS_QUICK, median, percentile, report, send, SIZE, timed, withServer } from './harness.mjs';

const [DESKS, WARM_UP_MS, RUN_MS, PAUSE_MS] = IS_QUICK
  ? [2, 0, 100, 10]
  : [200, 4000, 15_000, 2000];
const DATABASES = (process.env.BENCH_DATABASES ?? (IS_QUICK ? 'sqlite' : 'sqlite,postgres')).split(
  ',',
);

async function openDesks(server) {
  const staff = await staffOf(server, SIZE);
  const desks = [];
  for (const { clerk, academic } of staff) {
    const logins = Array.from({ length: DESKS / staff.length }, () => server.signIn(clerk));
    const users = await Promise.all(logins);
    const work = await workOf(users[0], await server.signIn(academic));
    for (const user of users) {
      const address = `${server.url.replace('http', 'ws')}/websocket/${user.id}?changes=1`;
      const socket = new WebSocket(address, { headers: { 'X-Access-Token': user.token } });
      await once(socket, 'open');
      desks.push({ user, work, socket, roll: work.nextRoll(), turn: desks.length });
    }
  }
  return desks;
}

/** Nine different reads, then one of three writes. */
function nextCall(desk) {
  const { user, work, roll } = desk;
  const turn = desk.turn++;
  const read = work.reads[turn % 10];
  if (read) return user.call(read());
  const writes = [
    () => work.enrolAndPay(user),
    () => work.callRoll(roll),
    () => work.addStudent(user),
  ];
  return writes[Math.floor(turn / 10) % writes.length]();
}

async function keepCalling(desks, forMs, call, pauseMs = 0) {
  const [times, errors] = [[], []];
  const end = performance.now() + forMs;
  const tookMs = await timed(() =>
    Promise.all(
      desks.map(async (desk, at) => {
        if (pauseMs) await sleep((pauseMs * at) / desks.length);
        while (performance.now() < end) {
          times.push(await timed(() => call(desk).catch((error) => errors.push(error))));
          if (pauseMs) await sleep(pauseMs);
        }
      }),
    ),
  );
  if (errors.length > 0) console.error(errors[0]);
  return { times, errors, rate: (times.length * 1000) / tookMs };
}

async function measure(server, database) {
  const desks = await openDesks(server);
  const health = await keepCalling(desks, RUN_MS / 5, () => send(`${server.url}/health`, ''));
  await keepCalling(desks, WARM_UP_MS, nextCall);
  const { times, errors, rate } = await keepCalling(desks, RUN_MS, nextCall);
  const paced = await keepCalling(desks, RUN_MS, nextCall, PAUSE_MS);
  errors.push(...paced.errors);
  for (const { socket } of desks) socket.terminate();
  report(`${desks.length} desks on the ${SIZE} demo in ${database}, nine reads to one write`, {
    'Calls a second (target 1000 on SQLite)': rate,
    'Median, ms': median(times),
    'p99, ms (target 250)': percentile(times, 99),
    'Errors (target 0)': errors.length,
    '/health, calls a second': health.rate,
    'Ratio to /health': rate / health.rate,
    'With a pause of 2 s after each call: median, ms': median(paced.times),
    'With a pause of 2 s after each call: p99, ms': percentile(paced.times, 99),
  });
  if (errors.length > 0) process.exitCode = 1;
}

for (const database of DATABASES) {
  const cluster = database === 'postgres' ? await createCluster({ isDurable: true }) : undefined;
  const options = { size: SIZE, databaseUrl: cluster?.url };
  await withServer((server) => measure(server, database), options).finally(() => cluster?.remove());
}
