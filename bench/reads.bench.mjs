// What a clerk reads, on the small demo and at the size of a chain.
import { IS_QUICK, median, percentile, SIZE, timed, withServers } from './harness.mjs';

const SIZES = IS_QUICK ? ['small'] : [...new Set(['small', 'medium', SIZE])];
const ONLY = new RegExp(process.env.BENCH_ONLY ?? '');
const [CALLS, MOST_MS_A_READ] = [IS_QUICK ? 1 : 60, 3000];
const [P95_TARGET_MS, GROWTH_TARGET] = [30, 3];

/** Every paged list that can be opened without naming a record. */
async function listsOf(url) {
  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  const isList = ({ parameters, responses }) =>
    responses[200].content &&
    parameters.some(({ name }) => name === 'pageNo') &&
    !parameters.some(({ required }) => required);
  return Object.keys(paths).filter((path) => paths[path].get && isList(paths[path].get));
}

async function readsOf({ call }, lists) {
  const [student] = (await call('/edu/student/list')).records;
  const [target] = (await call('/edu/clazz/list?classState=2')).records;
  const search = (keyword) => `/edu/student/list?keyword=${encodeURIComponent(keyword)}`;
  return {
    'search by name': search('王子轩'),
    'search by surname': search('王'),
    'search by pinyin': search('wangzi'),
    'search by initials': search('wzx'),
    'search by phone tail': search(student.phone.slice(-4)),
    'Ctrl+K': '/edu/finder/search?keyword=wzx',
    'student detail': `/edu/student/queryById?id=${student.id}`,
    roster: `/edu/student/listInClazz?clazzId=${target.id}`,
    attendance: `/edu/teacherRollCall/list?clazzId=${target.id}`,
    'home: figures': '/edu/home/summary',
    'home: work': '/edu/home/work',
    'home: charts': '/edu/home/trends',
    ...Object.fromEntries(lists.map((path) => [path, path])),
  };
}

/** Turn and turn about, so that whatever else the machine does falls on every size alike. */
async function timesOf(reads) {
  const times = reads.map(() => []);
  const end = performance.now() + MOST_MS_A_READ;
  for (let round = 0; round < CALLS && (round < 3 || performance.now() < end); round++)
    for (const [at, read] of reads.entries()) times[at].push(await timed(read));
  return times;
}

const cells = (...values) => values.map((value) => value.padStart(9)).join('');

function printRow(name, times) {
  const medians = times.map(median);
  const [p95, growth] = [percentile(times.at(-1), 95), medians.at(-1) / medians[0]];
  const misses = [p95 > P95_TARGET_MS && 'slow', growth > GROWTH_TARGET && 'grows'].filter(Boolean);
  const figures = [...medians, p95, growth].map((figure) => figure.toFixed(1));
  console.log(`${name.padEnd(56)}${cells(...figures)}  ${misses.join(', ')}`);
  return misses;
}

await withServers(SIZES, async (servers) => {
  const lists = await listsOf(servers[0].url);
  const title = 'Medians, and p95 of the largest, in ms';
  console.log(`\n${title.padEnd(56)}${cells(...SIZES, 'p95', 'growth')}`);
  const verdicts = [];
  for (const username of ['admin', 'manager1']) {
    const users = await Promise.all(servers.map(({ signIn }) => signIn(username)));
    const paths = await Promise.all(users.map((user) => readsOf(user, lists)));
    for (const name of Object.keys(paths[0]).filter((known) => ONLY.test(known))) {
      const { success } = await (await users[0](paths[0][name])).json();
      if (!success) continue; // Not this user's to read, or not without a campus.
      const times = await timesOf(users.map((user, at) => () => user.call(paths[at][name])));
      verdicts.push(printRow(`${username} ${name}`, times));
    }
  }
  const without = (miss) => verdicts.filter((misses) => !misses.includes(miss)).length;
  console.log(
    `Of ${verdicts.length} reads, ${without('slow')} have a p95 of at most ${P95_TARGET_MS} ms,`,
    `and ${without('grows')} take at most ${GROWTH_TARGET} times as long as on the smallest`,
  );
});
