import { expect, test } from 'vitest';
import { isForStaff, LINK_CLOSED, LINK_HEADER } from '@shared/platform';
import { contract, endpoints } from '@shared/boot';
import { tableNames } from '@server/platform';
import { linkFor } from '../../support/scenes/study';
import { ApiUser } from '../../support/servers/api-user';
import { startWorld } from '../../support/servers/world';

const world = await startWorld();
const { url, db, admin, desk1, desk2, campus2, course, addClass, addStudent } = world;
const { courseCodes, studentCare, studentLinks, study } = contract;

const isOpen = async (holder: ApiUser) => (await holder.send(study.home)).status === 200;

const revoked = await linkFor(world, await addStudent());
await desk1.call(studentLinks.revoke, { studentId: revoked.studentId });

test.each(endpoints.filter(({ access }) => access === 'studentLink'))(
  '$path refuses no link, a revoked link, and a member of staff',
  async (endpoint) => {
    const staffAsLink = new ApiUser(url, undefined, { [LINK_HEADER]: admin.token! });
    for (const caller of [new ApiUser(url), revoked, admin, staffAsLink]) {
      const { status, body } = await caller.send(endpoint);
      expect([status, body?.message]).toEqual([401, LINK_CLOSED]);
    }
  },
);

test('a link opens no call of the staff', async () => {
  const { secret } = await linkFor(world, await addStudent());
  const holder = new ApiUser(url, secret, { [LINK_HEADER]: secret });
  for (const endpoint of endpoints.filter(({ access }) => isForStaff(access))) {
    holder.token = secret;
    expect((await holder.send(endpoint, { code: 'sex' })).status).toBe(401);
  }
});

test('a link is at the public address once there is one, and its secret is stored nowhere', async () => {
  const { id: studentId } = await addStudent();
  expect(await desk1.call(studentLinks.get, { studentId })).toEqual({ createTime: null });
  const first = await desk1.call(studentLinks.make, { studentId });
  expect(first).toEqual({ url: null, localUrl: expect.stringContaining(`${url}/study/#`) });

  await admin.call(contract.services.save, {
    service: 'site',
    isEnabled: true,
    values: { publicUrl: 'https://desk.example.com/' },
  });
  const order = { studentId, requestId: 'remember-me' };
  const second = await desk1.call(studentLinks.make, order);
  const [page, secret] = second.url!.split('#');
  expect([page, secret!.length]).toEqual(['https://desk.example.com/study/', 32]);
  for (const table of tableNames())
    expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toContain(secret);
});

test('a new link closes the one before', async () => {
  const student = await addStudent();
  const [old, fresh] = [await linkFor(world, student), await linkFor(world, student)];
  expect([await isOpen(old), await isOpen(fresh)]).toEqual([false, true]);
});

test('a campus that the student only visits may revoke a link, but not make one', async () => {
  const { studentId } = await linkFor(world, await addStudent());
  const { id: classId } = await addClass({ schoolId: campus2 });
  await admin.call(contract.enrolments.signUp, { studentId, classId });
  expect((await desk2.refusal(studentLinks.make, { studentId })).message).toContain('梧桐路校区');
  await desk2.call(studentLinks.revoke, { studentId });
});

test('archiving closes a link until the student is restored; anonymising and deleting end it', async () => {
  const { id, no } = await addStudent();
  const holder = await linkFor(world, { id });
  await admin.call(studentCare.archive, { id });
  expect(await isOpen(holder)).toBe(false);
  expect((await admin.refusal(studentLinks.make, { studentId: id })).message).toContain('已归档');
  await admin.call(studentCare.restore, { id });
  expect(await isOpen(holder)).toBe(true);
  await admin.call(studentCare.anonymise, { id, no });
  expect(await admin.call(studentLinks.get, { studentId: id })).toEqual({ createTime: null });

  const mistaken = await linkFor(world, await addStudent());
  await admin.call(contract.students.remove, { id: mistaken.studentId });
  expect(await isOpen(mistaken)).toBe(false);
});

test("a merge moves the duplicate's codes and closes its link", async () => {
  const kept = await linkFor(world, await addStudent());
  const duplicate = await linkFor(world, await addStudent());
  const code = await admin.call(courseCodes.add, { courseId: course.id, code: 'MERGE-1' });
  await duplicate.call(study.redeem, code);
  await admin.call(studentCare.merge, { keptId: kept.studentId, duplicateId: duplicate.studentId });
  expect(await isOpen(duplicate)).toBe(false);
  expect((await kept.call(study.home)).courses).toMatchObject([{ id: course.id }]);
});
