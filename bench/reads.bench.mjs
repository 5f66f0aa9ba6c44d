// What a clerk reads, on the small demo and at the size of a chain.
import { median, percentile, timed, withServer } from './harness.mjs';

const SIZES = (process.env.BENCH_SIZES ?? 'small,medium,large').split(',');
const ONLY = new RegExp(process.env.BENCH_ONLY ?? '');
const [CALLS, MOST_MS_A_READ] = [40, 2000];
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

async function timesOf(read) {
  const times = [];
  const end = performance.now() + MOST_MS_A_READ;
  while (times.length < CALLS && (times.length < 3 || performance.now() < end))
    times.push(await timed(read));
  return times;
}

async function measure({ url, signIn, readyMs }) {
  console.log(`Ready in ${(readyMs / 1000).toFixed(0)} s`);
  const figures = new Map();
  for (const username of ['admin', 'manager1']) {
    const user = await signIn(username);
    for (const [name, path] of Object.entries(await readsOf(user, await listsOf(url)))) {
      if (!ONLY.test(name)) continue;
      const { success, message } = await (await user(path)).json();
      if (success) figures.set(`${username} ${name}`, await timesOf(() => user.call(path)));
      else console.log(`Left out: ${username} ${name}: ${message}`);
    }
  }
  return figures;
}

const runs = [];
for (const size of SIZES) runs.push(await withServer(measure, { size }));

const cells = (...values) => values.map((value) => value.padStart(9)).join('');
console.log(
  `\n${'Medians, and p95 of the largest, in ms'.padEnd(56)}${cells(...SIZES, 'p95', 'growth')}`,
);
let met = 0;
for (const [name, times] of runs.at(-1)) {
  const medians = runs.map((run) => median(run.get(name)));
  const [p95, growth] = [percentile(times, 95), medians.at(-1) / medians[0]];
  const isMet = p95 <= P95_TARGET_MS && growth <= GROWTH_TARGET;
  met += Number(isMet);
  const figures = [...medians, p95, growth].map((figure) => figure.toFixed(1));
  console.log(`${name.padEnd(56)}${cells(...figures)}${isMet ? '' : '  missed'}`);
}
console.log(`${met} of ${runs.at(-1).size} meet both targets`);
