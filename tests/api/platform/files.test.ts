import { once } from 'node:events';
import { readdir, utimes, writeFile } from 'node:fs/promises';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterEach, expect, test } from 'vitest';
import { BROWSER_HEADER, Code, DAY_MS, fileNameOf, limits, TOKEN_HEADER } from '@shared/platform';
import { attachments } from '@shared/students';
import { contract } from '@shared/boot';
import { runCall, storeFile, sweepFiles, type Context } from '@server/platform';
import { samplePdf, samplePng } from '../../support/files/sample-files';
import type { ApiUser } from '../../support/servers/api-user';
import { paidInFull, START_MS, startWorld } from '../../support/servers/world';

const world = await startWorld();
const { url, db, database, clock, installation, as, admin, desk1, desk2, addStudent } = world;
const { files, students, audit } = contract;
const { dataDir } = installation;
const [manager, teacher] = [await as('manager1'), await as('teacher1')];
const [PNG, PDF] = [samplePng(), samplePdf()];
const TOO_BIG = '文件大小超过200M，请压缩文件';

afterEach(() => void (clock.now = START_MS));

const upload = (name = '照片.png', bytes: BlobPart = PNG, by = desk1) =>
  by.call(files.upload, { file: new File([bytes], name) });
const get = (path: string, headers: Record<string, string> = {}) =>
  fetch(`${url}/sys/common/${path}`, { headers: { [TOKEN_HEADER]: desk1.token!, ...headers } });
const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());
const sees = async (user: ApiUser, path: string) =>
  (await user.send(files.download, { path })).body!.success;
const waiting = () => readdir(join(dataDir, 'incoming'));
const onDisk = async () =>
  (await readdir(join(dataDir, 'files'), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
const storedAs = async (path: string) =>
  (await db.selectFrom('file').selectAll().where('path', '=', path).executeTakeFirstOrThrow())
    .storedAs;

async function studentWithFile(name = '合同.pdf') {
  const [{ id: studentId }, path] = [await addStudent(), await upload(name, PDF)];
  await desk1.call(attachments.attach, { studentId, paths: `${path},`, remark: '已签字' });
  return { studentId, path };
}

test('an upload gives its path in the message, and comes back as it was sent', async () => {
  const { body } = await desk1.send(files.upload, { file: new File([PNG], '小明 (1).PNG') });
  const path = body!.message!;
  expect(path).toMatch(/^files\/20260905\/小明 \(1\)_\d{19}\.PNG$/);
  expect(body!.result).toBe(path);
  expect(await desk1.call(files.download, { path })).toEqual(new Uint8Array(PNG));

  const shown = await get(`view/${path},`);
  expect(await bytesOf(shown)).toEqual(PNG);
  expect(Object.fromEntries(shown.headers)).toMatchObject({
    'content-type': 'image/png',
    'content-disposition': "inline; filename*=UTF-8''%E5%B0%8F%E6%98%8E%20%281%29.PNG",
    'x-content-type-options': 'nosniff',
  });
  expect(await onDisk()).toEqual([expect.stringMatching(/^[\da-f-]{36}$/)]);
  expect(await waiting()).toEqual([]);
});

test.each([
  ['100%#1?.png', '100__1_.png'],
  ['../../上级.png', '上级.png'],
  ['$&🙂.png', '$&🙂.png'],
  [`${'长'.repeat(196)}.png`, `${'长'.repeat(196)}.png`],
])('the name %s stays a name', async (name, shown) => {
  const path = await upload(name);
  expect(fileNameOf(path)).toBe(shown);
  expect(await sees(desk1, path)).toBe(true);
});

test.each([
  ['甲,乙.png', PNG, undefined, '文件名称不能存在逗号'],
  [`${'长'.repeat(197)}.png`, PNG, undefined, '文件名称不能超过 200 个字'],
  ['空.png', '', undefined, '不能上传空文件'],
  ['程序.exe', 'MZ', undefined, '该文件格式不满足要求'],
  ['图.svg', '<svg/>', undefined, '该文件格式不满足要求'],
  ['网页.png', '<html></html>', undefined, '该文件格式不满足要求'],
  ['图片.pdf', PNG, undefined, '该文件格式不满足要求'],
  ['图片.txt', PNG, undefined, '该文件格式不满足要求'],
  ['合同.pdf', PDF, 'image', '该文件格式不满足要求'],
  ['合同.pdf', PDF, 'excel', '该文件格式不满足要求'],
  ['照片.png', PNG, 'file', '该文件格式不满足要求'],
])('%s is refused, and leaves nothing (%#)', async (name, bytes, kind, message) => {
  const before = await onDisk();
  const file = new File([bytes], name);
  expect(await desk1.refusal(files.upload, { file, kind })).toMatchObject({ message });
  expect([await onDisk(), await waiting()]).toEqual([before, []]);
});

test('the content decides the type, and only images and PDFs are shown inline', async () => {
  const headersOf = async (name: string, bytes: BlobPart) => {
    const { headers } = await get(`view/${await upload(name, bytes)}`);
    return [headers.get('content-type'), headers.get('content-disposition')!.split(';')[0]];
  };
  expect(await headersOf('微信图片.jpg', PNG)).toEqual(['image/png', 'inline']);
  expect(await headersOf('合同.pdf', PDF)).toEqual(['application/pdf', 'inline']);
  expect(await headersOf('导出.xls', '<html>')).toEqual(['application/octet-stream', 'attachment']);

  const [pdf, png] = [await upload('合同.pdf', PDF), await upload()];
  expect(await desk1.call(files.previewPdf, { path: pdf })).toEqual(new Uint8Array(PDF));
  expect((await desk1.refusal(files.previewPdf, { path: png })).message).toContain('格式');
});

test('a range is served', async () => {
  const bytes = Buffer.concat([PDF, Buffer.alloc(300_000, 'abcdefg')]);
  const [path, size] = [await upload('长.pdf', bytes), bytes.length];
  for (const [range, start, end] of [
    ['0-9', 0, 10],
    ['70000-', 70_000, size],
    ['-5', size - 5, size],
    ['100-999999', 100, size],
  ] as const) {
    const part = await get(`view/${path}`, { range: `bytes=${range}` });
    expect(part.status).toBe(206);
    expect(part.headers.get('content-range')).toBe(`bytes ${start}-${end - 1}/${size}`);
    expect((await bytesOf(part)).equals(bytes.subarray(start, end))).toBe(true);
  }
  expect((await get(`view/${path}`, { range: `bytes=${size}-` })).status).toBe(416);
  expect(await bytesOf(await get(`view/${path}`, { range: 'pages=1-2' }))).toHaveLength(size);
});

function beginUpload(headers: Record<string, string | number> = {}) {
  const sending = request(`${url}${files.upload.path}`, {
    method: 'POST',
    headers: {
      [TOKEN_HEADER]: desk1.token,
      'content-type': 'multipart/form-data; boundary=edge',
      ...headers,
    },
  });
  sending.on('error', () => undefined);
  sending.write('--edge\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n');
  sending.write(PDF);
  const answer = new Promise<IncomingMessage>((resolve) => sending.once('response', resolve));
  return { sending, answer: answer.then(json) };
}

test('a file that is announced as too big is refused before it is sent', async () => {
  const { sending, answer } = beginUpload({ 'content-length': limits.fileBytes * 2 });
  expect(await answer).toMatchObject({ success: false, message: TOO_BIG });
  sending.destroy();
});

test('one of unknown length is cut off at the limit', { timeout: 60_000 }, async () => {
  const { sending, answer } = beginUpload();
  const megabyte = Buffer.alloc(1024 * 1024);
  for (let sent = 0; sent < limits.fileBytes; sent += megabyte.length)
    if (!sending.write(megabyte)) await Promise.race([once(sending, 'drain'), answer]);
  expect(await answer).toMatchObject({ success: false, message: TOO_BIG });
  sending.destroy();
  expect(await waiting()).toEqual([]);
});

test('an upload that breaks off, or holds two files, leaves nothing', async () => {
  const { sending } = beginUpload();
  await expect.poll(waiting).toHaveLength(1);
  sending.destroy();
  await expect.poll(waiting).toEqual([]);

  const body = new FormData();
  for (const name of ['甲.png', '乙.png']) body.append('file', new File([PNG], name));
  const headers = { [TOKEN_HEADER]: desk1.token! };
  const response = await fetch(`${url}${files.upload.path}`, { method: 'POST', headers, body });
  expect(await response.text()).toContain('不止一个文件');
  expect(await waiting()).toEqual([]);
});

test('a file needs a login and stays at its campus', async () => {
  const path = await upload();
  for (const call of ['view', 'download'])
    expect((await fetch(`${url}/sys/common/${call}/${path}`)).status).toBe(401);
  expect([await sees(manager, path), await sees(admin, path)]).toEqual([true, true]);
  expect((await desk2.refusal(files.view, { path })).message).toBe('无此文件');
  for (const odd of ['files/none.png', '../campus-desk.sqlite', '../../user/list'])
    expect((await desk1.refusal(files.download, { path: odd })).message).toBe('无此文件');
});

test('the cookie alone shows a file to our own pages, and does nothing else', async () => {
  const path = await upload();
  const cookie = `campus-desk-${new URL(url).port}=${desk1.token}`;
  const ask = (call: string, headers = {}, method = 'GET') =>
    fetch(`${url}${call}`, { method, headers: { cookie, ...headers } });

  const shown = await ask(`/sys/common/view/${path}`, { 'sec-fetch-site': 'same-origin' });
  expect(shown.headers.get('cross-origin-resource-policy')).toBe('same-origin');
  expect(await bytesOf(shown)).toEqual(PNG);
  expect((await ask(`/sys/common/download/${path}`, { [BROWSER_HEADER]: '1' })).status).toBe(200);
  const refused = [
    await ask(`/sys/common/view/${path}`, { 'sec-fetch-site': 'same-site' }),
    await ask(`/sys/common/download/${path}`),
    await ask(files.upload.path, {}, 'POST'),
    await ask(students.list.path),
  ];
  expect(refused.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
});

test('an attachment is seen wherever its student is, by those with the right', async () => {
  const { studentId, path } = await studentWithFile();
  const [listed] = await manager.call(attachments.ofStudent, { studentId });
  expect(listed).toMatchObject({ path, name: '合同.pdf', size: PDF.length, remark: '已签字' });
  expect((await teacher.refusal(attachments.ofStudent, { studentId })).code).toBe(Code.forbidden);
  expect([await sees(teacher, path), await sees(desk2, path)]).toEqual([false, false]);
  expect((await desk2.refusal(attachments.ofStudent, { studentId })).message).toContain(
    '学员不存在',
  );
  expect((await desk2.refusal(attachments.detach, { id: listed!.id })).message).toContain(
    '附件不存在',
  );
  expect(
    (
      await desk2.refusal(attachments.attach, {
        studentId,
        paths: await upload('照.png', PNG, desk2),
      })
    ).message,
  ).toContain('学员不存在');

  const { id: classId } = await world.addClass({ schoolId: world.campus2 });
  await admin.call(contract.enrolments.signUp, { studentId, classId, charge: paidInFull });
  expect(await sees(desk2, path)).toBe(true);
  expect(await desk2.call(attachments.ofStudent, { studentId })).toEqual([listed]);
});

test('a data rule that hides the student hides the attachment, in the log too', async () => {
  const { studentId, path } = await studentWithFile('范围外.pdf');
  const isLogged = async () =>
    JSON.stringify(await manager.call(audit.list, {})).includes('范围外.pdf');
  expect([await sees(manager, path), await isLogged()]).toEqual([true, true]);

  const rule = await admin.call(contract.dataRules.add, {
    permissionId: 'menu:students',
    ruleName: '只看一年级',
    ruleColumn: 'grade',
    ruleConditions: '=',
    ruleValue: '一年级',
  });
  const { roleId } = await db
    .selectFrom('accountRole')
    .select('roleId')
    .where('userId', '=', world.userIds.get('manager1')!)
    .executeTakeFirstOrThrow();
  await admin.call(contract.roles.saveGrants, { roleId, ruleIds: rule.id });
  expect([await sees(manager, path), await isLogged()]).toEqual([false, false]);
  expect((await manager.refusal(attachments.ofStudent, { studentId })).message).toContain(
    '学员不存在',
  );
  await admin.call(contract.roles.saveGrants, { roleId, ruleIds: '' });
});

test('only an upload of their own can be attached, once, and ten at a time', async () => {
  const { path: taken } = await studentWithFile();
  const [{ id: studentId }, good] = [await addStudent(), await upload()];
  for (const bad of [taken, await upload('别人的.png', PNG, manager), 'files/none.png']) {
    const refusal = await desk1.refusal(attachments.attach, { studentId, paths: `${good},${bad}` });
    expect(refusal.field).toBe('paths');
  }
  const paths = Array.from({ length: 11 }, (_, index) => `${index}.png`).join();
  expect((await desk1.refusal(attachments.attach, { studentId, paths })).message).toBe(
    '最多上传10个文件',
  );
  expect(await desk1.call(attachments.ofStudent, { studentId })).toEqual([]);
});

test('deleting an attachment or its student removes the bytes, and is logged', async () => {
  const [one, other] = [await studentWithFile('旧合同.pdf'), await studentWithFile()];
  const names = [await storedAs(one.path), await storedAs(other.path)];
  const left = async () => (await onDisk()).filter((name) => names.includes(name));

  const { id } = (await desk1.call(attachments.ofStudent, one))[0]!;
  await desk1.call(attachments.detach, { id });
  const [entry] = (await manager.call(audit.list, {})).records;
  expect(JSON.stringify(entry)).toMatch(/删除学员附件.*旧合同\.pdf|旧合同\.pdf.*删除学员附件/);
  await expect.poll(left).toEqual([names[1]]);

  await admin.call(students.remove, { id: other.studentId });
  await expect.poll(left).toEqual([]);
  expect(await sees(admin, other.path)).toBe(false);
});

test('a file that the server makes is for its caller alone', async () => {
  const handler = (_input: unknown, context: object) =>
    storeFile(context as Context, new File(['第 3 行'], '错误.txt'), { isPrivate: true });
  const path = (await runCall(
    { database, clock: () => clock.now, installation, beginDay: async () => undefined },
    { endpoint: { ...attachments.ofStudent, output: files.upload.output }, handler },
    { token: desk1.token, origin: { address: '', isLocal: true }, input: { studentId: 'any' } },
  )) as string;
  expect([await sees(desk1, path), await sees(admin, path)]).toEqual([true, false]);
  expect(
    (await desk1.refusal(attachments.attach, { studentId: (await addStudent()).id, paths: path }))
      .message,
  ).toContain('已失效');
});

test('after a day only attachments are left', async () => {
  const [{ path: kept }, loose] = [await studentWithFile(), await upload()];
  const [keptAs, looseAs] = [await storedAs(kept), await storedAs(loose)];
  for (const name of ['stale', 'arriving']) await writeFile(join(dataDir, 'incoming', name), '');
  await utimes(join(dataDir, 'incoming', 'stale'), 0, 0);

  await sweepFiles(database, dataDir, START_MS + DAY_MS - 1000);
  expect(await sees(desk1, loose)).toBe(true);
  clock.now += DAY_MS;
  expect([await sees(desk1, kept), await sees(desk1, loose)]).toEqual([true, false]);
  await sweepFiles(database, dataDir, clock.now);
  expect(await onDisk()).toContain(keptAs);
  expect(await onDisk()).not.toContain(looseAs);
  expect(await waiting()).toEqual(['arriving']);
});
