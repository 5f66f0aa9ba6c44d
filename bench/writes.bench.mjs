// A clerk's commonest commands, beside what the disk takes to keep one page.
import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { staffOf, workOf } from './campus-work.mjs';
import { IS_QUICK, median, percentile, report, SIZE, timed, withServer } from './harness.mjs';

const TIMES = IS_QUICK ? 2 : 100;

async function timesOf(prepare) {
  const times = [];
  for (let done = 0; done < TIMES; done++) times.push(await timed(await prepare()));
  return times;
}

await withServer(
  async (server) => {
    const [{ clerk, academic }] = await staffOf(server, SIZE);
    const [desk, corrector] = [await server.signIn(clerk), await server.signIn(academic)];
    const work = await workOf(desk, corrector);

    const file = openSync(join(server.folder, 'probe'), 'w');
    const disk = await timesOf(() => () => {
      writeSync(file, Buffer.alloc(4096));
      fsyncSync(file);
    });
    closeSync(file);
    const sales = await timesOf(() => () => work.enrolAndPay(desk));
    const orders = await timesOf(() => () => work.order(desk));
    const sizes = [];
    const timesOfRolls = (nextRoll) =>
      timesOf(async () => {
        const roll = nextRoll();
        sizes.push(roll.entries.length);
        // So that saving it uses up a lesson of everyone's again.
        await corrector.call('/edu/teacherRollCall/withdraw', { id: roll.lesson.id });
        return () => work.callRoll({ ...roll, version: 0 });
      });
    const [rolls, onPacks] = [
      await timesOfRolls(work.nextRoll),
      await timesOfRolls(work.nextPackRoll),
    ];

    const scans = [];
    while (scans.length < TIMES) {
      const { lesson, entries } = work.nextRoll();
      const { id, beginTime: time } = lesson;
      await corrector.call('/edu/teacherRollCall/withdraw', { id });
      const scan = async ({ studentId, studentName }) => {
        await desk.call(`/edu/checkIn/find?keyword=${encodeURIComponent(studentName)}`);
        await desk.call('/edu/checkIn/add', { id, studentId, time });
      };
      for (const entry of entries) scans.push(await timed(() => scan(entry)));
    }

    report(`Durable writes on the ${SIZE} demo, ${TIMES} of each`, {
      'Writing and syncing 4 KB, median ms': median(disk),
      'Enrol and pay, median ms': median(sales),
      'Enrol and pay, p95 ms (target 30)': percentile(sales, 95),
      'An order of three lines, median ms': median(orders),
      'That order, p95 ms (target 30)': percentile(orders, 95),
      [`Roll call of ${median(sizes)}, median ms`]: median(rolls),
      'Roll call, p95 ms (target 30)': percentile(rolls, 95),
      'Roll call on packs, median ms': median(onPacks),
      'Roll call on packs, p95 ms (target 30)': percentile(onPacks, 95),
      'Find a child and check in, median ms': median(scans),
      'The same, p95 ms (target 100)': percentile(scans, 95),
    });
  },
  { size: SIZE },
);
