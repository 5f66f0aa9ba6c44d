import { sql } from 'kysely';
import { beforeEach, describe, expect, test } from 'vitest';
import { TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { personKeys } from '@server/platform';
import { samplePng } from '../../support/files/sample-files';
import { csvFile, fileOf, recordsIn, xlsxFile } from '../../support/files/sheet-files';
import { isOnPostgres } from '../../support/servers/storage';
import { startWorld } from '../../support/servers/world';

const { studentSheets: sheets, students, imports, files, audit } = contract;
const { url, db, clock, as, admin, desk1, desk2, campus2, addStudent } = await startWorld();

beforeEach(() => db.deleteFrom('student').execute());

const stored = async () =>
  (await admin.call(students.list, { pageSize: 5000, column: 'createTime', order: 'asc' })).records;
const roster = (count: number) =>
  xlsxFile([
    ['姓名', '手机号'],
    ...Array.from({ length: count }, (_, at) => [`学员${at}`, 13_600_000_000 + at]),
  ]);

const mixed = csvFile(
  '秋季名单',
  '姓名,手机号,性别,生日,年级,座位',
  '周子墨,137 0000 0111,男,2016.6.1,3年级,1',
  ',13700000222,女,2016-06-02,三年级,2',
  '林可,1370000,女,03/05/2016,三年级,3',
  '𠮷 小安,13700000444,男,20160604,初一,4',
  '陈一诺,13700000555,女,2030-01-01,三年级,5',
  '周子墨,13700000111,,,,6',
);

test('a preview marks every bad cell and repeat, and writes nothing', async () => {
  const logged = (await admin.call(audit.list, {})).total;
  const { rows, ...tally } = await desk1.call(sheets.preview, { file: mixed });
  expect(tally).toMatchObject({
    totalCount: 6,
    successCount: 3,
    duplicateCount: 1,
    errorCount: 2,
    warningCount: 1,
    ignoredColumns: ['座位'],
  });
  expect(
    rows.map(({ number, verdict, remarks }) => [
      number,
      verdict,
      ...remarks.map(({ input }) => input),
    ]),
  ).toEqual([
    [3, 'new'],
    [4, 'refused', 'name'],
    [5, 'refused', 'phone', 'birthday'],
    [6, 'new'],
    [7, 'new', 'birthday'],
    [8, 'duplicate', null],
  ]);
  expect(rows[3]!.cells).toEqual(['𠮷小安', '13700000444', '男', '2016-06-04', '七年级']);
  expect([await stored(), (await admin.call(audit.list, {})).total]).toEqual([[], logged]);
});

test('a partial import answers 201 with a workbook that can be corrected and imported', async () => {
  const { body } = await desk1.send(sheets.import, { file: mixed });
  expect(body).toMatchObject({
    success: true,
    code: 201,
    message:
      '已导入 3 条，1 条已有，未重复导入，2 行有错，未导入。这些列没有导入：座位。这些格子没有导入或不是照原样导入的，请核对：第 7 行 D 列生日',
  });
  const { fileUrl, errors } = sheets.import.output.parse(body!.result);
  expect(errors[1]!.message).toMatch(
    /^第 5 行 B 列联系电话：“1370000”.*D 列生日：“03\/05\/2016”分不清/,
  );

  const path = fileUrl!.replace('/sys/common/download/', '');
  expect((await (await as('manager1')).refusal(files.download, { path })).message).toContain(
    '无此文件',
  );
  const workbook = await desk1.call(files.download, { path });
  const refused = recordsIn(workbook);
  expect(refused.map((row) => row['原行号'])).toEqual(['4', '5']);
  expect((await desk1.refusal(sheets.import, { file: fileOf(workbook) })).message).toMatch(
    /^导入失败，2 行都有错/,
  );

  const corrections = [{ 姓名: '何田田' }, { 联系电话: '13700000333', 生日: '2016-05-03' }];
  const headings = ['姓名', '联系电话', '性别', '生日', '年级', '原行号', '错误原因'];
  const corrected = refused.map((row, at) =>
    headings.map((heading) => ({ ...row, ...corrections[at] })[heading as never]),
  );
  const again = await desk1.send(sheets.import, { file: xlsxFile([headings, ...corrected]) });
  expect(again.body).toMatchObject({ code: 200, message: '已导入 2 条' });
});

test('a file imported twice, even from two desks at once, makes no duplicates', async () => {
  const file = roster(1200);
  const results = await Promise.all(
    [desk1, await as('manager1')].map((desk) => desk.call(sheets.import, { file })),
  );
  expect(results.map(({ successCount, duplicateCount }) => successCount + duplicateCount)).toEqual([
    1200, 1200,
  ]);
  expect(await desk1.call(sheets.import, { file })).toMatchObject({
    successCount: 0,
    msg: '没有新增记录，1200 条已有，未重复导入',
  });
  expect((await desk1.call(students.list, {})).total).toBe(1200);
});

test.skipIf(isOnPostgres)('SQLite learns how many students an import has brought', async () => {
  await desk1.call(sheets.import, { file: roster(4000) });
  const measured = sql<{
    stat: string;
  }>`select stat from sqlite_stat1 where idx = 'student_campus'`;
  expect(Number.parseInt((await measured.execute(db)).rows[0]!.stat)).toBeGreaterThan(400);
});

test('a chosen matching overrides the headings, for the file that was previewed', async () => {
  const file = csvFile('13800000123,王小禾', '13800000124,王小麦');
  expect((await desk1.refusal(sheets.import, { file })).message).toContain('表头');
  const matching = { sheet: 'Sheet1', headerRow: 0, columns: { name: 1, phone: 0 } };
  const { fileHash } = await desk1.call(sheets.preview, { file, matching });
  const changed = await desk1.refusal(sheets.import, {
    file: csvFile('甲,13800000125'),
    matching,
    fileHash,
  });
  expect(changed.message).toContain('被改动过');
  await desk1.call(sheets.import, { file, matching, fileHash });
  expect((await stored()).map(({ name }) => name)).toEqual(['王小禾', '王小麦']);
});

test('student numbers are kept as typed, never given twice, and skipped by later numbering', async () => {
  const { no: last } = await addStudent({}, desk2);
  const after = (step: number) => String(Number(last) + step).padStart(6, '0');
  const file = csvFile(
    '姓名,电话,学号',
    '甲,13800000001,',
    `乙,13800000002,${after(1)}`,
    `丙,13800000003,${last}`,
    `丁,13800000004,${after(3)}`,
    `戊,13800000005,${after(3)}`,
  );
  const { errors } = await desk1.call(sheets.import, { file });
  expect(errors.map(({ message }) => message)).toEqual([
    '第 4 行 C 列学号：这个学号已属于另一位学员',
    '第 6 行 C 列学号：与第 5 行的相同',
  ]);
  await addStudent();
  await addStudent();
  expect((await stored()).map(({ no }) => no)).toEqual([0, 2, 1, 3, 4, 5].map(after));
});

test('a cancelled import keeps what it had done and says so, and the same file finishes it', async () => {
  const [file, jobId] = [roster(10_000), 'job-1'];
  await desk2.call(imports.cancel, { jobId });
  const running = desk1.send(sheets.import, { file, jobId });
  await expect
    .poll(async () => (await desk1.call(imports.progress, { jobId })).done, {
      interval: 1,
      timeout: 60_000,
    })
    .toBeGreaterThan(0);
  await desk1.call(imports.cancel, { jobId });

  const { code, message, result } = (await running).body!;
  const { successCount: kept, unprocessedCount } = sheets.import.output.parse(result);
  expect([code, message]).toEqual([
    201,
    `已取消：已导入 ${kept} 条，其余 ${unprocessedCount} 行未处理`,
  ]);
  expect((await desk1.call(students.list, {})).total).toBe(kept);
  expect(await desk1.call(sheets.import, { file })).toMatchObject({
    duplicateCount: kept,
    successCount: 10_000 - kept,
  });
});

test('an import whose request is cut goes on, and its end can be asked for', async () => {
  const progressOf = (jobId: string) => desk1.call(imports.progress, { jobId });
  expect(await progressOf('cut')).toMatchObject({ state: 'waiting', result: null });
  const [body, line] = [new FormData(), new AbortController()];
  body.set('jobId', 'cut');
  body.set('file', roster(3000));
  const headers = { [TOKEN_HEADER]: desk1.token! };
  const sent = fetch(url + sheets.import.path, {
    method: 'POST',
    headers,
    body,
    signal: line.signal,
  });
  const reaches = (state: string) =>
    expect.poll(() => progressOf('cut'), { interval: 1, timeout: 60_000 }).toMatchObject({ state });
  await reaches('running');
  line.abort();
  await expect(sent).rejects.toThrow('aborted');
  await reaches('ended');
  expect((await progressOf('cut')).result).toMatchObject({ successCount: 3000 });

  expect(
    (await desk1.refusal(sheets.import, { file: mixed, jobId: 'changed', fileHash: 'other' }))
      .message,
  ).toContain('文件在预览之后被改动过');
  expect(await progressOf('changed')).toMatchObject({
    state: 'ended',
    failure: expect.stringContaining('被改动过'),
  });

  // As a process that was killed leaves it.
  await db.updateTable('importJob').set({ ending: null }).execute();
  clock.now += 120_000;
  expect((await progressOf('cut')).state).toBe('interrupted');
});

test('rows go only to campuses of the caller, and each campus finds its own in the log', async () => {
  const file = csvFile('姓名,电话,校区', '甲,13800000001,梧桐路', '乙,13800000002,滨江校区');
  const { errors } = await desk1.call(sheets.import, { file });
  expect(errors).toMatchObject([{ row: 3, message: expect.stringMatching(/可以填：梧桐路校区$/) }]);
  await db.deleteFrom('student').execute();
  await admin.call(sheets.import, { file });
  expect((await admin.call(audit.list, { schoolId: campus2 })).records[0]).toMatchObject({
    summary: '导入学员',
    subject: '学员 乙',
  });
});

test('the template has our headings and the choices, and imports as an empty list', async () => {
  const file = fileOf(await desk1.call(sheets.template));
  const [outline] = await desk1.call(sheets.outline, { file });
  expect(Object.keys(outline!.matching.columns)).toHaveLength(17);
  expect((await desk1.refusal(sheets.import, { file })).message).toBe('表头下面没有任何学员');
});

describe('a raw upload', () => {
  async function post(file: Blob, token = desk1.token!) {
    const body = new FormData();
    body.set('file', file);
    return (
      await fetch(url + sheets.import.path, {
        method: 'POST',
        body,
        headers: { [TOKEN_HEADER]: token },
      })
    ).json();
  }

  test('is enough by itself', async () => {
    expect(await post(roster(2))).toMatchObject({
      success: true,
      code: 200,
      message: '已导入 2 条',
    });
  });

  test.each([
    ['empty', new Blob([]), '文件是空的'],
    ['a picture', new Blob([samplePng()]), '不是表格文件'],
    ['past 20 MB', new Blob([new Uint8Array(20 * 1024 * 1024 + 1)]), '20 MB'],
  ])('that is %s is refused', async (_what, file, words) => {
    expect(await post(file)).toMatchObject({
      success: false,
      message: expect.stringContaining(words),
    });
  });
});

test('many rows that share values are each written whole, also over earlier ones', async () => {
  const counters = (value: number) =>
    Array.from({ length: 60 }, (_unused, at) => ({ name: `bulk ${at}`, value }));
  await db.insertInto('counter').values(counters(1).slice(0, 55)).execute();
  const written = await db
    .insertInto('counter')
    .values(counters(2))
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: 3 }))
    .returningAll()
    .execute();
  expect(written).toHaveLength(60);
  expect(written).toEqual(
    expect.arrayContaining([...counters(3).slice(0, 55), ...counters(2).slice(55)]),
  );
});

test('a long roster, whose names are spelt on another thread, has the same keys', async () => {
  const names = Array.from(
    { length: 6000 },
    (_unused, at) => `单乐${String.fromCodePoint(0x5000 + at)}`,
  );
  const rows = names.map((name, at) => `${name},${15_100_000_000 + at}`);
  await desk1.call(sheets.import, { file: csvFile('姓名,电话', rows.join('\n')) });
  const keyed = await db
    .selectFrom('student')
    .select(['name', 'pinyin', 'initials'])
    .where('name', 'like', '单乐%')
    .orderBy('id')
    .execute();
  expect(keyed).toEqual(names.map((name) => ({ name, ...personKeys(name) })));
});
