import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { sweepFiles } from '@server/platform';
import { zipBytes } from '../../support/files/zips';
import { startNewSchool } from '../../support/scenes/moving';

const { moves } = contract;
const school = await startNewSchool();
const { owner, drop, db } = school;
const named = (name: string, ...lines: string[]) => new File([lines.join('\n')], name);
const zipFile = (bytes: Buffer) => new File([new Uint8Array(bytes)], '资料.zip');
/** Writes a name that no sound program would, over one of its length. */
const renamed = (bytes: Buffer, from: string, to: Buffer) =>
  Buffer.from(bytes.toString('latin1').replaceAll(from, to.toString('latin1')), 'latin1');

async function families() {
  const students = await db.selectFrom('student').selectAll().orderBy('id').execute();
  return [...new Set(students.map(({ familyId }) => familyId))].map((id) =>
    students.flatMap(({ familyId, name }) => (familyId === id ? name : [])).join('、'),
  );
}

test('a school’s own zip gives its sheets and attachments, and names what it could not use', async () => {
  const bytes = await zipBytes({
    'data/xxxx.csv': '姓名,电话\n安小禾,13700000011',
    'data/价目表.csv':
      '名称,价格,课时,课程,校区价格\n书法十次,1000,10,书法,东湖校区 900\n毛笔,30,,,',
    'data/附件/安小禾/合同.txt': '合同',
    'data/附件/安小禾/工具.exe': 'MZ',
    'data/合影.png': 'png',
    'data/~$名单.xlsx': 'lock',
  });
  const inGbk = renamed(bytes, 'xxxx', iconv.encode('名单', 'gbk'));
  const move = await drop(zipFile(inGbk));
  const { sheets, proof } = await move.survey();
  expect(sheets.flatMap(({ source, kind }) => (source ? [kind] : []))).toEqual(
    expect.arrayContaining(['student', 'product', 'attachment', null]),
  );
  expect(proof.differences).toMatchObject([
    { name: '合影.png', reason: expect.stringContaining('不是表格') },
    { name: '附件/安小禾/工具.exe', reason: '该文件格式不满足要求' },
  ]);

  // They outlast other uploads, and an undo.
  await sweepFiles(school.database, school.dataDir, school.clock.now + 3 * 86_400_000);
  await move.book();
  await move.undo();
  await move.book();
  const [child] = await school.students();
  expect(await owner.call(contract.attachments.ofStudent, { studentId: child!.id })).toMatchObject([
    { name: '合同.txt' },
  ]);
  expect((await owner.call(contract.products.list, {})).records).toMatchObject([
    { name: '毛笔', kind: 'goods' },
    { kind: 'pack', units: 10, courseNames: ['书法'], prices: [{ price: 900 }] },
  ]);
  await move.discard();
  await sweepFiles(school.database, school.dataDir, school.clock.now + 3 * 86_400_000);
  expect(await db.selectFrom('file').select('id').execute()).toEqual([]);
});

test('a zip that is damaged, swollen or of no use is refused in words', async () => {
  const why = async (bytes: Buffer) =>
    (await owner.refusal(moves.addFile, { file: zipFile(bytes) })).message;
  expect(await why(Buffer.from('姓名'))).toContain('已损坏');
  expect(await why(await zipBytes({ '合影.png': 'png' }))).toContain('没有能用的表格');
  const swollen = await zipBytes({ 'a.csv': '姓名\n安小禾' });
  swollen.writeUInt32LE(300_000_000, swollen.indexOf('PK\x01\x02') + 24);
  expect(await why(swollen)).toContain('解压后太大');
  swollen.writeUInt32LE(3, swollen.indexOf('PK\x01\x02') + 24);
  expect(await why(swollen)).toContain('解压不了');
  expect(await owner.call(moves.list)).toEqual([]);
});

test('one 家庭编号 makes one family, across sheets only where they agree, and takes in a later child', async () => {
  const move = await drop(
    named(
      '东湖名单.csv',
      '姓名,电话,家庭编号',
      '安小禾,13700000011,1',
      '白思远,13700000012,1',
      '常子墨,13700000013,2',
    ),
    named('西城名单.csv', '姓名,电话,家庭编号', '丁一诺,13700000014,1'),
    named(
      '余额.csv',
      '姓名,电话,家庭编号,储值余额',
      '常子墨,13700000013,2,50',
      '方晴,13700000015,2,80',
    ),
  );
  await move.book();
  expect(await families()).toEqual(['安小禾、白思远', '常子墨、方晴', '丁一诺']);
  await drop(
    named('西城名单.csv', '姓名,电话,家庭编号', '丁一诺,13700000014,1', '丁大成,13700000016,1'),
  );
  await move.book();
  expect((await families())[2]).toBe('丁一诺、丁大成');
  await move.discard();
});

test('children who share a phone are asked about once, unless it can hardly be a parent’s', async () => {
  const sharing = (phone: string, ...names: string[]) => names.map((name) => `${name},${phone}`);
  const move = await drop(
    named(
      '名单.csv',
      '姓名,电话',
      ...sharing('13700000021', '安小禾', '安大树'),
      ...sharing('13800138000', '白思远', '常子墨'),
      ...sharing('13700000022', '丁一诺', '方晴'),
      ...sharing('13700000023', '高远', '何苗', '江南', '孔乐', '林溪'),
      ...sharing('13700000024', '马子涵', '马梓涵'),
    ),
    named('员工.csv', '姓名,职务,手机号', '宋老师,教师,13700000022'),
  );
  expect((await move.survey()).siblings).toEqual({
    familyCount: 1,
    childCount: 2,
    examples: [['安小禾', '安大树']],
    answer: null,
  });
  await move.book();
  expect(await families()).toHaveLength(13);
  await move.undo();

  await owner.call(moves.answerSiblings, { id: move.id, areSiblings: true });
  await move.book();
  expect((await families()).filter((names) => names.includes('、'))).toEqual(['安小禾、安大树']);
  await move.discard();
});
