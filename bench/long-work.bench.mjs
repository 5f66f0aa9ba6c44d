// Work that grows with the data: how long it takes, what it holds, and how long other desks wait.
import {
  peakMb,
  percentile,
  report,
  SIZE,
  timed,
  today,
  waitsDuring,
  withServer,
} from './harness.mjs';

/** A tenth of the chain, then the whole. */
const SIZES = SIZE === 'large' ? ['medium', SIZE] : [SIZE];
const YEAR = `from=${today.slice(0, 4) - 1}${today.slice(4, 7)}-01&to=${today}`;

async function download(user, path) {
  const answer = await user(path);
  if (answer.headers.get('content-type').includes('json')) throw new Error(await answer.text());
  await answer.arrayBuffer();
}

const WORK = {
  "A year's finance report (target 1000 ms)": (admin) =>
    admin.call(`/edu/report/finance/list?${YEAR}`),
  "A year's lessons used": (admin) => admin.call(`/edu/report/lessonUse/list?${YEAR}`),
  'Every prepaid balance': (admin) => admin.call('/edu/report/balance/list'),
  "A desk's offline copy": (_admin, clerk) => clerk.call('/edu/offline/copy'),
  'Exporting every student (target 10000 ms)': (admin) => download(admin, '/edu/student/exportXls'),
};

for (const size of SIZES) {
  await withServer(
    async ({ signIn, pid }) => {
      const [admin, desk] = [await signIn('admin'), await signIn('desk1')];
      const { total } = await admin.call('/edu/student/list');
      for (const [name, work] of Object.entries(WORK)) {
        const before = peakMb(pid);
        const taking = timed(() => work(admin, desk));
        const waits = await waitsDuring(taking, desk);
        report(`${name}, with ${total} students`, {
          'Time, ms': await taking,
          'Another desk meanwhile, p95 ms (target 100)': percentile(waits, 95),
          "Rise in the server's peak memory, MB": peakMb(pid) - before,
        });
      }
    },
    { size },
  );
}
