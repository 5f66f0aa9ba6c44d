// Input past each limit, sent to a server whose heap is capped. Every one must be refused by name.
import { CFB, utils, write } from 'xlsx';
import { IS_QUICK, peakMb, send, timed, withServer } from './harness.mjs';

const HEAP_MB = 256;
const MIB = 1024 * 1024;

const csvOf = (rows, columns) =>
  `姓名,手机号${',备注'.repeat(columns - 2)}\n${`甲,13800000000${',无'.repeat(columns - 2)}\n`.repeat(rows)}`;

/** A few hundred kilobytes that unpack to more than 200 MB. */
function inflatingWorkbook() {
  const book = utils.book_new(utils.aoa_to_sheet([['姓名', '手机号']]));
  const zip = CFB.read(write(book, { type: 'buffer', bookType: 'xlsx' }), { type: 'buffer' });
  CFB.utils.cfb_add(zip, '/xl/sharedStrings.xml', Buffer.alloc(201 * MIB, ' '));
  return CFB.write(zip, { type: 'buffer', fileType: 'zip', compression: true });
}

function casesFor(url, admin) {
  const asJson = (path, body) => () => send(url + path, admin.token, body);
  const asFile = (path, name, content) => {
    const body = new FormData();
    body.set('file', new Blob([content]), name);
    return async () => (await admin(path, { method: 'POST', body })).json();
  };
  const asImport = (name, content) => asFile('/edu/student/importExcel', name, content);
  const video = { name: '长视频.mp4', size: 10_000 * MIB + 1 };
  const wrongLogin = () => send(`${url}/sys/login`, '', { username: 'desk2', password: 'wrong' });

  // Each is the limit as the refusal names it, and what makes the call.
  const light = {
    'A JSON body of 3 MB': [
      '2 MB',
      () => asJson('/edu/student/add', { name: 'x'.repeat(3 * MIB) }),
    ],
    'A page of 10,001 rows': ['10000', () => asJson('/edu/student/list?pageSize=10001')],
    'A sheet of 201 columns': ['200 列', () => asImport('宽.csv', csvOf(100, 201))],
    'A video of 10,001 parts': ['GB', () => asJson('/ccr/video/upload/start', video)],
  };
  const heavy = {
    'A workbook of 21 MB': ['20 MB', () => asImport('大.xlsx', Buffer.alloc(21 * MIB))],
    'A workbook of 201 MB unpacked': ['200 MB', () => asImport('胀.xlsx', inflatingWorkbook())],
    'A sheet of 150,000 rows': ['100000 行', () => asImport('长.csv', csvOf(150_000, 2))],
    'A file of 201 MB': [
      '200',
      () => asFile('/sys/common/upload', '大.txt', Buffer.alloc(201 * MIB, 'x')),
    ],
    'An eleventh failed login': [
      '15 分钟',
      async () => {
        for (let tried = 0; tried < 10; tried++) await wrongLogin();
        return wrongLogin;
      },
    ],
  };
  return IS_QUICK ? light : { ...light, ...heavy };
}

await withServer(
  async ({ url, signIn, pid }) => {
    const admin = await signIn('admin');
    console.log(
      `\nRefusals with a heap of ${HEAP_MB} MB, from a peak of ${peakMb(pid).toFixed(0)} MB resident`,
    );
    for (const [name, [limit, prepare]] of Object.entries(casesFor(url, admin))) {
      const call = await prepare();
      let answer;
      const ms = await timed(async () => (answer = await call()));
      const figures = `${ms.toFixed(0).padStart(5)} ms, peak ${peakMb(pid).toFixed(0)} MB`;
      console.log(`  ${name.padEnd(32)}${figures}  ${answer.message}`);
      if (answer.success || !answer.message.includes(limit)) process.exitCode = 1;
    }
  },
  { nodeFlags: [`--max-old-space-size=${HEAP_MB}`] },
);
