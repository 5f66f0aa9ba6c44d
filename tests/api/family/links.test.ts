import { expect, test } from 'vitest';
import { FAMILY_HEADER, FAMILY_LINK_CLOSED, LINK_CLOSED, LINK_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { siteAt } from '../../support/outside/stand-ins';
import { ofMother, pair, said, startFamilies } from '../../support/scenes/families';
import { parentOf } from '../../support/scenes/family-page';
import { leaveFrom, seenBy } from '../../support/scenes/family-requests';
import { ApiUser } from '../../support/servers/api-user';
import { freePort, occupyPort } from '../../support/servers/ports';
import { tablesHolding } from '../../support/servers/search-tables';

const { families, familyAsks, familyHome, familyLinks, familyRequests, services, study } = contract;
const school = await startFamilies();
const { url, db, admin, desk1, desk2, addStudent, twoSisters, addGrandmother } = school;

const namesFor = async (parent: ApiUser) =>
  (await parent.call(familyHome.home)).children.map(({ name }) => name);
const guardianOf = async ({ id }: { id: string }) =>
  (await school.familyOf({ id })).guardians[0]!.id;

test('each guardian has one link for all the children, shown again and revoked alone', async () => {
  const [elder, younger] = await twoSisters();
  const { id: guardianId } = await addGrandmother(elder);
  const [mother, granny] = [
    await parentOf(school, elder),
    await parentOf(school, younger, guardianId),
  ];
  expect(await namesFor(mother)).toEqual([elder.name, younger.name]);
  expect(granny.secret).not.toBe(mother.secret);
  expect((await desk1.call(familyLinks.make, { studentId: younger.id })).secret).toBe(
    mother.secret,
  );
  expect(await tablesHolding(db, mother.secret)).toEqual([]);

  const revoking = { studentId: elder.id, guardianId };
  expect(said(await desk1.consequences(familyLinks.revoke, revoking))).toEqual([
    [elder.name, younger.name],
  ]);
  await desk1.call(familyLinks.revoke, revoking);
  expect((await granny.refusal(familyHome.home)).message).toBe(FAMILY_LINK_CLOSED);
  expect(await namesFor(mother)).toHaveLength(2);
  expect((await desk1.refusal(familyLinks.revoke, revoking)).message).toContain('没有链接');

  expect((await parentOf(school, elder, guardianId)).secret).not.toBe(granny.secret);
  expect((await granny.refusal(familyHome.home)).message).toBe(FAMILY_LINK_CLOSED);
});

test('a link follows its guardian: it loses a child who is archived or parted, and closes with them', async () => {
  const [elder, younger] = await twoSisters();
  const { id } = await addGrandmother(elder);
  const granny = await parentOf(school, elder, id);
  await admin.call(contract.studentCare.archive, { id: younger.id });
  expect(await namesFor(granny)).toEqual([elder.name]);
  await admin.call(contract.studentCare.restore, { id: younger.id });
  expect(await namesFor(granny)).toHaveLength(2);
  await desk1.call(families.leave, { studentId: younger.id });
  expect(await namesFor(granny)).toEqual([elder.name]);
  await desk1.call(contract.guardians.remove, { id });
  expect((await granny.refusal(familyHome.home)).message).toBe(FAMILY_LINK_CLOSED);
});

test('a clerk is warned of an edit that closes a link, and a correction keeps it', async () => {
  const child = await addStudent(ofMother('顾春和'));
  const mother = await parentOf(school, child);
  const { id } = child;
  await desk1.call(contract.students.edit, { id, motherName: '顾春禾' });
  expect(await namesFor(mother)).toEqual([child.name]);
  expect(
    said(await desk1.consequences(contract.students.edit, { id, ...ofMother('叶知秋') })),
  ).toEqual([['母亲顾春禾']]);
});

test('a mother does not see a half-sibling who has another', async () => {
  const [own, half] = [await addStudent(ofMother('顾春和')), await addStudent(ofMother('叶知秋'))];
  await desk1.call(families.join, pair(own, half));
  expect(await namesFor(await parentOf(school, own))).toEqual([own.name]);
  const listed = await desk1.call(familyLinks.ofStudent, { studentId: half.id });
  expect(listed.map(({ guardianName }) => guardianName)).toEqual([
    expect.stringContaining('叶知秋'),
  ]);
});

test("a campus is never shown a link that opens another campus's child", async () => {
  const [here, there] = [await addStudent(), await addStudent({}, desk2)];
  await admin.call(families.join, pair(here, there));
  const whole = await parentOf(school, here);
  const local = await parentOf({ url, admin: desk1 }, here);
  expect([await namesFor(whole), await namesFor(local)]).toEqual([
    [here.name, there.name],
    [here.name],
  ]);

  const revoking = { studentId: here.id, guardianId: await guardianOf(here) };
  expect(said(await desk1.consequences(familyLinks.revoke, revoking))).toEqual([[here.name]]);
  await desk1.call(familyLinks.revoke, revoking);
  for (const holder of [whole, local])
    expect((await holder.refusal(familyHome.home)).message).toBe(FAMILY_LINK_CLOSED);
});

test('it gives each child an address for homework, which opens nothing else and closes with it', async () => {
  const [elder, younger] = await twoSisters();
  const parent = await parentOf(school, elder);
  const { studySecret } = (await parent.call(familyHome.home)).children[0]!;
  const holding = (secret: string) =>
    new ApiUser(url, undefined, { [LINK_HEADER]: secret, [FAMILY_HEADER]: secret });
  expect(studySecret).not.toContain(parent.secret);
  expect((await holding(studySecret).call(study.home)).name).toBe(elder.name);
  expect((await holding(studySecret).refusal(familyHome.home)).message).toBe(FAMILY_LINK_CLOSED);
  expect(
    (await holding(studySecret.replace(elder.id, younger.id)).refusal(study.home)).message,
  ).toBe(LINK_CLOSED);

  await desk1.call(familyLinks.revoke, {
    studentId: elder.id,
    guardianId: await guardianOf(elder),
  });
  expect((await holding(studySecret).refusal(study.home)).message).toBe(LINK_CLOSED);
});

test('a receipt has a code once there is an address, and none after a link has been revoked', async () => {
  const child = await addStudent();
  const id = (await school.topUp(child, 100)).receiptId!;
  expect(await desk1.call(familyLinks.forReceipt, { id })).toEqual({ url: null });
  await admin.call(services.save, siteAt('https://desk.example.test'));
  const printed = await desk1.call(familyLinks.forReceipt, { id });
  expect(printed.url).toBe(
    `https://desk.example.test/family/#${(await parentOf(school, child)).secret}`,
  );

  await desk1.call(familyLinks.revoke, {
    studentId: child.id,
    guardianId: await guardianOf(child),
  });
  expect(await desk1.call(familyLinks.forReceipt, { id })).toEqual({ url: null });
  await admin.call(services.clear, { service: 'site' });
});

const familySite = (publicUrl: string, port: number) =>
  ({ service: 'familySite', isEnabled: true, values: { publicUrl, port: `${port}` } }) as const;
const tryAddress = { service: 'familySite' } as const;

test("the families' port serves their page's calls, and has no staff login", async () => {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}`;
  await admin.call(services.save, familySite(site, port));
  expect(await admin.call(services.test, tryAddress)).toContain('没有员工登录');
  const child = await addStudent();
  const link = await desk1.call(familyLinks.make, { studentId: child.id });
  expect(link.url).toBe(`${site}/family/#${link.secret}`);
  expect(await namesFor(new ApiUser(site, undefined, { [FAMILY_HEADER]: link.secret }))).toEqual([
    child.name,
  ]);

  const typed = await fetch(`${site}/family?from=singlemessage`, { redirect: 'manual' });
  expect(typed.headers.get('location')).toBe('/family/');

  const outside = new ApiUser(site, admin.token);
  for (const endpoint of [contract.session.login, contract.students.list])
    expect((await outside.refusal(endpoint)).code).toBe(404);

  await admin.call(services.clear, tryAddress);
  await school.installation.familyPort.follow();
  await expect(fetch(site)).rejects.toThrow('fetch failed');
});

test("an address that leads to the staff's port is turned away there, and a taken port is explained", async () => {
  const { port, release } = await occupyPort();
  await admin.call(services.save, familySite('https://jia.example.test', port));
  expect((await admin.refusal(services.test, tryAddress)).message).toContain('已被别的程序占用');
  const astray = new ApiUser(url, undefined, { 'x-forwarded-host': 'jia.example.test' });
  expect((await astray.refusal(contract.session.login, { username: 'admin' })).message).toContain(
    '指向了别的端口',
  );
  await admin.call(services.clear, tryAddress);
  await release();
});

test('a second correction of a field takes in the first, which can then no longer undo it', async () => {
  const { id: studentId } = await addStudent();
  const parent = await parentOf(school, { id: studentId });
  await parent.call(familyAsks.editDetails, {
    studentId,
    department: '青禾小学',
    address: '青禾路 8 号',
  });
  const second = { studentId, department: '梧桐小学', birthday: '2019-03-01' };
  const { id } = await parent.call(familyAsks.editDetails, second);
  expect((await parent.call(familyAsks.editDetails, second)).id).toBe(id);
  expect(await seenBy(parent)).toMatchObject([{ status: 'pending' }, { status: 'withdrawn' }]);
  await desk1.call(familyRequests.approve, { id });
  expect(await admin.call(contract.students.get, { id: studentId })).toMatchObject({
    department: '梧桐小学',
    birthday: '2019-03-01',
    address: '青禾路 8 号',
  });
});

test('corrections lapse when their link is revoked or their guardian goes, and leave still waits', async () => {
  const art = await school.openClass();
  const studentId = await art.join();
  const parent = await parentOf(school, { id: studentId });
  const statuses = async () =>
    (await desk1.call(familyRequests.list, { studentId })).records
      .map((one) => `${one.kind} ${one.status}`)
      .toSorted();
  await leaveFrom(parent, art.lesson(1));
  await parent.call(familyAsks.editCollector, { studentId, collector: '路人', mayCollect: true });
  const [guardian] = await desk1.call(familyLinks.ofStudent, { studentId });
  await desk1.call(familyLinks.revoke, { ...guardian!, studentId });
  expect(await statuses()).toEqual(['editCollector lapsed', 'takeLeave pending']);

  await (
    await parentOf(school, { id: studentId })
  ).call(familyAsks.editContact, { studentId, name: '路人' });
  await desk1.call(contract.students.edit, { id: studentId, phone: '13677778888' });
  expect(await statuses()).toContain('editContact lapsed');
});
