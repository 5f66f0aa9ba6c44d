import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { read, utils } from 'xlsx';
import { dateOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { layoutsIn } from '@server/moving/leaving/reference/layouts';
import { entriesIn, zipBytes } from '../../support/files/zips';
import { exported } from '../../support/scenes/moving';
import { startShop } from '../../support/scenes/shop';

const { moves } = contract;
const old = await startShop();
const { admin } = old;
const today = dateOf(old.clock.now);

const [elder, younger] = await old.addSisters();
const pupil = await admin.call(contract.students.get, { id: elder });
await old.sell(await old.addPack({ units: 7.5, giftUnits: 0 }), { studentId: elder });
await admin.call(contract.guardians.add, {
  studentId: elder,
  relation: 'mothersMother',
  name: '周桂兰',
  phone: '13755550002',
});
const erased = await admin.call(contract.students.add, {
  name: '殷去非',
  phone: '13755550001',
  schoolId: old.campus1,
});
await admin.call(contract.payAdjustments.add, {
  schoolId: old.campus1,
  month: today.slice(0, 7),
  payeeId: (
    await old.db
      .selectFrom('account')
      .select('id')
      .where('username', '=', 'teacher1')
      .executeTakeFirstOrThrow()
  ).id,
  way: 'add',
  amount: 50,
  reason: '给殷去非补课',
});
await admin.call(contract.studentCare.anonymise, { id: erased.id, no: erased.no });
const voucher = await admin.call(contract.files.upload, { file: new File(['收条'], '收条.txt') });
await admin.call(contract.expenses.add, {
  schoolId: old.campus1,
  categoryId: (
    await old.db
      .selectFrom('expenseCategory')
      .select('id')
      .where('name', '=', '房租物业')
      .executeTakeFirstOrThrow()
  ).id,
  amount: 1234.56,
  payMethod: 'transfer',
  day: today,
  note: '=1+1',
  paths: voucher,
});
await admin.call(contract.services.save, {
  service: 'site',
  isEnabled: false,
  values: { publicUrl: 'https://desk.school.example' },
});
await old.db
  .insertInto('setting')
  .values([
    { name: 'setupCode', value: '"5EC2E7C0DE00"' },
    { name: 'approvalAbove', value: '123450' },
    { name: 'refundPolicy', value: '"proRata"' },
  ])
  .onConflict((conflict) =>
    conflict.column('name').doUpdateSet((eb) => ({ value: eb.ref('excluded.value') })),
  )
  .execute();
// More than are read at once, in a table whose key has two columns.
const petals = range(2100).map((at) => ({
  studentId: at % 2 ? elder : younger,
  lessonId: `${at}`,
  petal: at,
}));
await old.db.insertInto('reward').values(petals).execute();
const zip = await exported(admin);

const rowsIn = (book: Buffer | undefined) =>
  utils.sheet_to_json<Record<string, unknown>>(Object.values(read(book).Sheets)[0]!);

test('every table is withheld with a reason, or has a title of its own and a heading for each column', async () => {
  const layouts = [...(await layoutsIn(old.db)).values()].filter(({ reason }) => !reason);
  const unnamed = layouts.flatMap(({ table, title, unnamed: columns }) => [
    ...(title === table ? [table] : []),
    ...columns.map((column) => `${table}.${column}`),
  ]);
  expect(unnamed, 'Name or withhold these in their area’s manifest/exported.ts').toEqual([]);
  expect(new Set(layouts.map(({ folder, title }) => folder + title)).size).toBe(layouts.length);
});

test('all other records and their files go for reference, in words and yuan, without secrets', async () => {
  const entries = await entriesIn(zip);
  const table = (path: string) => rowsIn(entries.get(`仅供查阅/全部记录/${path}.xlsx`));
  const [expense] = table('财务/其他收支');
  expect(expense).toMatchObject({
    类别: '房租物业',
    金额: 1234.56,
    支付方式: '转账',
    说明: '=1+1',
  });
  const path = `仅供查阅/收支凭据/${today} 房租物业/收条.txt`;
  expect(entries.get(path)!.toString()).toBe('收条');
  expect(Object.values(rowsIn(entries.get('仅供查阅/文件清单.xlsx'))[0]!)).toEqual([
    path,
    '收条.txt',
    expense!['记录号'],
  ]);
  expect(table('机构与设置/改过的设置')).toEqual([
    { 设置: '退费审批金额：1,234.50' },
    { 设置: '退费算法：按成交价折算' },
  ]);
  expect(table('机构与设置/操作日志的明细').map((row) => row['对象'])).toContain('家长');
  const kept = table('在线学习/花瓣').map((row) => Number(row['奖励花瓣']));
  expect(kept.toSorted((one, other) => one - other)).toEqual(range(2100));
  const charges = table('收费/收费');
  expect(charges.find((row) => row['学员的记录号'] === elder)).toMatchObject({
    学员: `${pupil.name} ${pupil.no}`,
    类型: '课时包',
    '数量（节、课时或天）': 7.5,
  });

  const accounts = await old.db.selectFrom('account').select('passwordHash').execute();
  const sessions = await old.db.selectFrom('session').select('tokenHash').execute();
  const secrets = [...accounts, ...sessions]
    .flatMap(Object.values)
    .filter((one) => one.length > 20);
  const text = JSON.stringify(
    [...entries].flatMap(([name, book]) => (name.endsWith('.xlsx') ? rowsIn(book) : [])),
  );
  expect(secrets).not.toEqual([]);
  expect(
    [...secrets, '5EC2E7C0DE00', 'desk.school.example', '殷去非', '13755550001'].filter((one) =>
      text.includes(one),
    ),
  ).toEqual([]);
});

test('a zip of files for reference alone says that there is nothing to move in', async () => {
  const file = new File(
    [await zipBytes({ '说明.txt': '', '仅供查阅/视频/一.mp4': '一' })],
    '附件.zip',
  );
  expect((await admin.refusal(moves.addFile, { file })).message).toContain('只有仅供查阅的文件');
});

test('a table or a file takes the right to its own list, and the note names what was left out', async () => {
  await old.db.deleteFrom('rolePermission').where('permissionId', '=', 'expense:approve').execute();
  const entries = await entriesIn(await exported(admin));
  expect([...entries.keys()].filter((path) => /财务\/其他收支|收支凭据/.test(path))).toEqual([]);
  expect(entries.get('说明.txt')!.toString()).toMatch(/其他收支：没有权限[^]*收支凭据：没有权限/);
});
