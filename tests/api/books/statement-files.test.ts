import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { read, write } from 'xlsx';
import type { InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { anyTable, tableNames } from '@server/platform';
import {
  alipayMerchant,
  alipayPersonal,
  alipayZip,
  gbkFile,
  newTradeNo,
  olderAlipayPersonal,
  utf8File,
  wechatMerchant,
  wechatPersonal,
  type PersonalRow,
} from '../../support/files/statements';
import { container } from '../../support/files/workbooks';
import { startWorld } from '../../support/servers/world';

const { expenses, statements } = contract;
const { as, admin, db, dataDir } = await startWorld();
const finance = await as('manager1');

type Options = Partial<InputOf<typeof statements.import>>;
const send = (file: File, options: Options = {}) =>
  finance.call(statements.import, { file, ...options });
const whyRefused = async (file: File, options: Options = {}) =>
  (await finance.refusal(statements.import, { file, ...options })).message;
const stored = async () =>
  (await finance.call(statements.list, { column: 'time', order: 'asc', pageSize: 50 })).records;
const amounts = async () => (await stored()).map(({ amount }) => amount);
const feesBooked = async () => (await admin.call(expenses.list)).sums.bookedOut;

/** As Excel would: what looks like a number or a date becomes one. */
const resaved = (text: string, bookType: 'xlsx' | 'biff8' = 'xlsx') => {
  const book = read(text.replaceAll('\t', ''), {
    type: 'string',
    dateNF: 'yyyy/m/d h:mm',
    UTC: true,
  });
  return new File([write(book, { type: 'buffer', bookType })], '账单.xlsx');
};

beforeEach(async () => {
  for (const { id } of (await admin.call(statements.files)).records)
    await admin.call(statements.takeBack, { id });
});

const [one, two, three] = [newTradeNo(), newTradeNo(), newTradeNo()];
const payments = [
  { time: '2026-09-01 09:10:11', amount: 1800, no: one, fee: 10.74, coupon: 10 },
  { time: '2026-09-01 10:20:21', amount: 60.5, no: two, fee: 0.36 },
];
const refund = { time: '2026-09-02 11:30:31', amount: -900, no: one, fee: -5.37, coupon: 5 };
const trades = [...payments, refund];

describe.each([
  ['WeChat', 'wechat', () => utf8File(wechatMerchant(trades))],
  ['Alipay', 'alipay', () => gbkFile(alipayMerchant(trades))],
  ['WeChat, saved as a workbook', 'wechat', () => resaved(wechatMerchant(trades))],
  ["Alipay's zip", 'alipay', () => alipayZip(alipayMerchant(trades))],
])("a merchant's %s", (_name, payMethod, file) => {
  test('gives its lines before coupons, and its costs once', async () => {
    expect(await send(file())).toMatchObject({ successCount: 3, inAmount: 1860.5, outAmount: 900 });
    expect(await send(file())).toMatchObject({ successCount: 0, duplicateCount: 3 });
    expect(await stored()).toMatchObject([
      { tradeNo: one, amount: 1800, feeAmount: 20.74, state: 'unmatched', payMethod },
      { tradeNo: two, amount: 60.5, feeAmount: 0.36, time: '2026-09-01 10:20:21' },
      { tradeNo: one, amount: -900, feeAmount: -10.37 },
    ]);
    expect(await feesBooked()).toBe(10.73);
  });
});

test("WeChat's SUCCESS and REFUND hold what ALL does, and a line stays until its last file goes", async () => {
  const first = await send(utf8File(wechatMerchant(payments, 'SUCCESS')));
  await send(utf8File(wechatMerchant([refund], 'REFUND')));
  const all = await send(utf8File(wechatMerchant(trades)));
  expect(all.duplicateCount).toBe(3);
  await finance.call(statements.takeBack, first);
  expect([await amounts(), await feesBooked()]).toEqual([[1800, 60.5, -900], 10.73]);
  await finance.call(statements.takeBack, all);
  expect([await amounts(), await feesBooked()]).toEqual([[-900], -10.37]);
});

test('fees of five decimals are added up before they are rounded', async () => {
  const small = [0, 1, 2].map((at) => ({
    time: `2026-09-01 09:0${at}:00`,
    amount: 0.7,
    no: newTradeNo(),
    fee: 0.0042,
  }));
  await send(utf8File(wechatMerchant(small.slice(0, 2))));
  await send(utf8File(wechatMerchant(small)));
  expect(await feesBooked()).toBe(0.01);
});

test('a revoked payment needs no receipt', async () => {
  const paid = payments[1]!;
  await send(
    utf8File(wechatMerchant([paid, { ...paid, amount: -60.5, fee: -0.36, status: 'REVOKED' }])),
  );
  expect((await stored()).map(({ state }) => state)).toEqual(['ignored', 'ignored']);
});

const SHOP = '暮云药房';
const wechatRows: PersonalRow[] = [
  ['2026-09-01 09:10:11', '二维码收款', '岚妈妈', '收入', 1800, '已退款(￥900.00)', one],
  ['2026-09-01 09:10:40', '转账', '屿爸爸', '收入', 1800, '已存入零钱', two],
  ['2026-09-01 12:00:00', '商户消费', SHOP, '支出', 87.65, '已全额退款', three],
  ['2026-09-01 13:00:00', `${SHOP}-退款`, SHOP, '收入', 87.65, '已全额退款', three],
  ['2026-09-01 14:00:00', '转账', SHOP, '支出', 87.65, '对方已收钱', newTradeNo()],
  ['2026-09-01 15:00:00', '零钱提现', SHOP, '/', 87.65, '提现已到账', newTradeNo()],
  ['2026-09-02 11:30:31', '二维码收款-退款', '岚妈妈', '支出', 900, '已退款', one],
];
const alipayRows: PersonalRow[] = [
  ['2026-09-01 09:10:11', '收入', '岚妈妈', '收入', 1800, '交易成功', one],
  ['2026-09-01 09:10:40', '转账红包', '屿爸爸', '收入', 1800, '交易成功', two],
  ['2026-09-01 12:00:00', '医疗健康', SHOP, '支出', 87.65, '交易成功', three],
  ['2026-09-01 13:00:00', '退款', SHOP, '不计收支', 87.65, '退款成功', `${three}_1`],
  ['2026-09-01 14:00:00', '转账红包', SHOP, '支出', 87.65, '交易成功', newTradeNo()],
  ['2026-09-01 15:00:00', '收入', SHOP, '收入', 87.65, '交易关闭', newTradeNo()],
  ['2026-09-02 11:30:31', '退款', '岚妈妈', '不计收支', 900, '退款成功', `${one}_1`],
];
const wechatText = wechatPersonal(wechatRows);
const asWorkbook = (text: string) =>
  new File(
    [
      write(read(text.replaceAll('\t', ''), { type: 'string', raw: true }), {
        type: 'buffer',
        bookType: 'xlsx',
      }),
    ],
    '账单.xlsx',
  );

test.each([
  ['WeChat', () => utf8File(wechatText)],
  ['WeChat as a workbook', () => asWorkbook(wechatText)],
  ['Alipay', () => gbkFile(alipayPersonal(alipayRows))],
  ['the older Alipay', () => gbkFile(olderAlipayPersonal(alipayRows))],
])("%s: of a person's file, only money in and its refunds are kept", async (_name, file) => {
  expect(await send(file())).toMatchObject({ successCount: 3, skippedCount: 4 });
  expect(await stored()).toMatchObject([
    { tradeNo: one, amount: 1800, payer: '岚妈妈' },
    { tradeNo: two, amount: 1800, payer: '屿爸爸' },
    { tradeNo: one, amount: -900 },
  ]);
  const everything = [];
  for (const table of tableNames())
    everything.push(await anyTable(db).selectFrom(table).selectAll().execute());
  expect(JSON.stringify(everything)).not.toMatch(
    new RegExp(`${SHOP}|${three}|[":]-?(8765|87\\.65)[",]`),
  );
  expect(readdirSync(join(dataDir, 'incoming'))).toEqual([]);
  expect(readdirSync(dataDir)).not.toContain('files');
});

test.each([
  ['a workbook', () => resaved(wechatText)],
  ['an old workbook', () => resaved(wechatText, 'biff8')],
  [
    'text',
    () =>
      gbkFile(
        wechatText
          .replace(/"42\d+"\t/g, '4.2E+27')
          .replace(/2026-09-0(\d) 0?(\d+:\d+):\d+,/g, '2026/9/$1 $2,')
          .replaceAll('¥', '￥'),
      ),
  ],
  [
    'text with the zeros shown',
    () => utf8File(wechatText.replace(/"(42\d{13})\d+"\t/g, `$1${'0'.repeat(13)}`)),
  ],
])(
  'numbers that were rounded in %s are no numbers, and the original restores them',
  async (_name, file) => {
    expect((await send(file())).warnings[0]).toContain('3 笔没有完整的交易单号');
    expect((await stored()).map(({ tradeNo }) => tradeNo)).toEqual([null, null, null]);
    expect(await send(utf8File(wechatText))).toMatchObject({ successCount: 0, duplicateCount: 3 });
    expect((await stored()).map(({ tradeNo }) => tradeNo)).toEqual([one, two, one]);
    expect((await send(file())).successCount).toBe(0);
  },
);

test.each([
  ['WeChat merchant', wechatMerchant(trades), 3],
  ['Alipay merchant', alipayMerchant(trades), 5],
  ['WeChat personal', wechatText, 1],
  ['Alipay personal', alipayPersonal(alipayRows), 1],
  ['older Alipay personal', olderAlipayPersonal(alipayRows), 3],
])('%s: a file that is cut off, or lacks a row, is refused whole', async (_name, text, fromEnd) => {
  const rows = text.trimEnd().split('\r\n');
  const at = rows.length - fromEnd;
  const cuts = [
    rows.slice(0, at),
    [...rows.slice(0, at), rows[at]!.slice(0, rows[at]!.indexOf(one) + 20)],
    rows.toSpliced(at - 1, 1),
  ];
  for (const cut of cuts)
    expect(await whyRefused(utf8File(cut.join('\r\n')))).toMatch(/不完整|引号不成对/);
  expect(await stored()).toEqual([]);
});

test("Alipay's rows end at any remark, even one without totals", async () => {
  const text = alipayMerchant(trades).replace(/^#.*(列表结束|合计).*\r\n/gm, '');
  expect((await send(gbkFile(text))).successCount).toBe(trades.length);
});

test('an edited amount, another provider’s account and a second account are refused', async () => {
  const text = wechatMerchant(trades);
  expect(await whyRefused(utf8File(text.replace('`60.50', '`65.50')))).toContain('各行相加');
  expect(await whyRefused(utf8File(text), { payMethod: 'alipay' })).toContain('这是微信的账单');
  await send(utf8File(text), { payMethod: 'card' });
  expect(await whyRefused(utf8File(text))).toContain('已经导入到“刷卡”');
});

test('a zip of too many tables, and a file of two statements, are refused', async () => {
  const zipOf = (count: number) =>
    new File(
      [
        new Uint8Array(
          container(
            Object.fromEntries(
              Array.from({ length: count }, (_unused, at) => [`${at}.csv`, wechatText]),
            ),
          ),
        ),
      ],
      '账单.zip',
    );
  expect(await whyRefused(zipOf(11))).toContain('最多 10 个表格');
  expect(await whyRefused(zipOf(2))).toContain('不止一份账单');
});

describe('a bank', () => {
  const bank = { payMethod: 'transfer', isPersonal: false };
  const csv = (...rows: string[]) => gbkFile(rows.join('\r\n'));

  test.each([
    [
      'one signed column',
      [
        '交易时间,交易金额,对方户名',
        '2026-09-01 09:30:05,"+1,800.00",岚',
        '2026-09-02 10:00:00,(300.00),屿',
      ],
    ],
    [
      '借 and 贷',
      [
        '账户明细',
        '交易日期,交易时间,借方发生额,贷方发生额,余额,对方户名',
        '20260901,93005,,1800.00,1800,岚',
        '20260902,100000,300.00,0.00,1500,屿',
        '合计,,300.00,1800.00,,',
      ],
    ],
    [
      'a direction',
      [
        '记账日期,时间,借贷标志,金额,对方户名',
        '2026/9/1,9:30:05,贷,1800,岚',
        '46267,0.416666667,借,300,屿',
      ],
    ],
    [
      "a till's kinds",
      [
        '支付时间,交易类型,收款金额,状态,付款人',
        '2026-09-01 09:30:05,消费,1800,成功,岚',
        '2026-09-01 09:40:00,消费,50,失败,岚',
        '2026-09-02 10:00:00,退款,300,成功,屿',
      ],
    ],
  ])('with %s', async (_name, rows) => {
    await send(csv(...rows), bank);
    expect(await stored()).toMatchObject([
      { time: '2026-09-01 09:30:05', amount: 1800, payer: '岚' },
      { time: '2026-09-02 10:00:00', amount: -300, payer: '屿' },
    ]);
  });

  test('has its columns remembered, with its account, and two equal lines stay two', async () => {
    const twice = ['2026-09-01,1800,,岚', '2026-09-01,1800,,岚', `2026-09-01,,87.65,${SHOP}`];
    const file = csv('哪天,进,去,谁', ...twice);
    const { problem, sheets } = await finance.call(statements.preview, { file, ...bank });
    expect([problem, sheets[0]?.columns[1]?.heading]).toEqual(['请选择日期在哪一列', '进']);
    const matching = {
      sheet: 'Sheet1',
      headerRow: 1,
      columns: { date: 0, income: 1, outgo: 2, payer: 3 },
    };
    expect(await whyRefused(file, { payMethod: 'transfer', matching })).toContain('还是个人的账户');
    await send(file, { ...bank, matching, isPersonal: true });
    const wider = [
      '流水',
      '序,哪天,进,去,谁',
      ...[...twice, twice[0]].map((row, at) => `${at},${row}`),
    ];
    expect(await send(csv(...wider))).toMatchObject({
      successCount: 1,
      duplicateCount: 2,
      skippedCount: 1,
    });
    expect(await amounts()).toEqual([1800, 1800, 1800]);
  });

  test.each([
    ['日期,金额\n2026-09-01,1.234', '不止两位小数'],
    ['日期,金额\n2026-09-01,1.2005E+03', '不是数字'],
    ['日期,金额\n2026-09-01,待定', '不是数字'],
    ['日期,金额\n03/05/2026,1', '分不清'],
    ['日期,金额（万元）\n2026-09-01,1', '单位不是'],
    ['日期,金额,币种\n2026-09-01,1,USD', '不是人民币'],
    ['日期,金额,摘要\n2026-09-01,5,\n2026-09-01,1,800.00,', '多出几格'],
    ['日期,金额,收支\n2026-09-01,1,其他', '看不出是收入还是支出'],
    ['日期,收入,支出\n2026-09-01,1,2', '既有收入又有支出'],
    ['日期,交易金额,订单金额\n2026-09-01,1,2', '有几列都像是“金额”'],
    ['日期,收入,支出\n2026-09-01,1,\n合计,3,', '不完整'],
    ['共 2 笔\n日期,金额\n2026-09-01,1', '不完整'],
  ])('is refused rather than guessed at: %j', async (text, why) => {
    expect(await whyRefused(utf8File(text), bank)).toContain(why);
  });
});
