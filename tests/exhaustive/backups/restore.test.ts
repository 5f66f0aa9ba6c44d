// A restore undoes work, and no promise that has been made since.
import { cp, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UserStatus } from '@shared/platform';
import { contract } from '@shared/boot';
import { sqliteFileIn } from '@server/platform';
import { rescue } from '@server/admin';
import { startWechat } from '../../support/outside/wechat';
import { parentOf } from '../../support/scenes/family-page';
import { ApiUser } from '../../support/servers/api-user';
import { filesIn } from '../../support/servers/contents';
import { OWNER } from '../../support/servers/paying-desk';
import {
  attach,
  backUp,
  CODE,
  openSchool,
  restoreByCommand,
  serve,
  settled,
} from '../../support/servers/school';
import { databaseFilesHolding, tablesHolding } from '../../support/servers/search-tables';
import { flagsFor, newFolder, newStorage } from '../../support/servers/server-process';
import { isOnPostgres } from '../../support/servers/storage';

const { audit, backups, charges, familyLinks, refunds, session, studentLinks, students, users } =
  contract;
const NEW_PASSWORD = 'changed-since-1';
const ERASED = { name: '司空小满', phone: '13900001234' };

/** Sells to a new student and refunds it, and gives the three numbers that went on paper. */
async function paperWork(user: ApiUser, sale: object) {
  const { body } = await user.send(contract.enrolments.signUp, sale);
  const { chargeId, studentId } = body!.result as { chargeId: string; studentId: string };
  await user.call(refunds.add, { chargeId, reason: '搬家' });
  const [refund] = (await user.call(refunds.list, { studentId })).records;
  const { no } = await user.call(students.get, { id: studentId });
  return [refund!.serialNumber!, refund!.returnSerialNumber, no];
}

/** Backs up to a drive, and then makes every kind of promise. */
async function schoolWithPromises() {
  const school = await openSchool();
  const { owner, desk, drive } = school;
  const [campus] = (await owner.call(session.myCampuses)).list.slice(-1);
  const roles = await owner.call(contract.roles.all);
  const hire = (username: string) =>
    owner.call(users.add, {
      username,
      realname: '前台',
      password: OWNER.password,
      selectedroles: roles[0]!.id,
      selecteddeparts: campus!.id,
    });
  const leaver = await hire('leaver');
  const child = await owner.call(students.add, ERASED);
  await attach(owner, child.id, '小满的合同');
  const linked = await owner.call(students.add, {
    name: '沈小链',
    phone: '13900005678',
    consentGuardian: '沈母',
  });
  await owner.call(studentLinks.make, { studentId: linked.id });
  const parent = await parentOf({ url: school.server().url, admin: owner }, linked);
  const [wechat, { url: site }] = [await startWechat(), school.server()];
  await wechat.switchOn(owner, site);
  const bound = await owner.call(students.add, { name: '沈小微', phone: '13900008765' });
  await owner.call(contract.wechat.createCode, { studentId: bound.id });
  await wechat.scan(site, 'former');
  await owner.call(backups.setRecoveryCode, { recoveryCode: CODE });
  await owner.call(backups.chooseFolder, { folder: drive });
  const id = await backUp(owner);

  await owner.call(contract.wechat.unbind, { studentId: bound.id });
  await owner.call(contract.wechat.createCode, { studentId: bound.id });
  await wechat.scan(site, 'later');
  const onPaper = await paperWork(owner, desk.newSale());
  await owner.call(users.freeze, { ids: leaver.id, status: UserStatus.frozen });
  await hire('newcomer');
  await owner.call(studentLinks.revoke, { studentId: linked.id });
  await parent.call(contract.familyAsks.withdrawConsent, { studentId: linked.id });
  const [guardian] = await owner.call(familyLinks.ofStudent, { studentId: linked.id });
  await owner.call(familyLinks.revoke, { ...guardian!, studentId: linked.id });
  await owner.call(contract.studentCare.anonymise, child);
  const change = { password: NEW_PASSWORD, confirmpassword: NEW_PASSWORD };
  await owner.call(session.changePassword, { oldpassword: OWNER.password, ...change });

  async function expectKept(served: Awaited<ReturnType<typeof serve>>) {
    const { url, database, installation } = served.server();
    await expect(served.signIn('zhou')).rejects.toThrow('密码');
    await expect(served.signIn('leaver')).rejects.toThrow('冻结');
    expect((await (await served.signIn('newcomer')).call(session.rights)).menu).not.toEqual([]);
    const again = await ApiUser.signedIn(url, 'zhou', NEW_PASSWORD);
    expect((await again.call(charges.list, {})).total).toBe(1);
    expect(await tablesHolding(database.db, ERASED.name, ERASED.phone)).toEqual([]);
    expect(await databaseFilesHolding(installation.dataDir, ERASED.name)).toEqual([]);
    expect(Object.keys(await filesIn(join(installation.dataDir, 'files')))).toHaveLength(1);
    expect(await again.call(studentLinks.get, { studentId: linked.id })).toEqual({
      createTime: null,
    });
    expect(await again.call(familyLinks.ofStudent, { studentId: linked.id })).toMatchObject([
      { linkIds: [] },
    ]);
    expect((await again.call(students.get, bound)).openid).toBe('later');
    expect((await again.call(students.get, linked)).consentGuardian).toBeNull();
    const numbers = await paperWork(again, desk.newSale());
    expect(numbers.filter((number) => onPaper.includes(number))).toEqual([]);
    return { again, numbers };
  }
  return { ...school, id, onPaper, expectKept };
}

test('from the screen: shows what goes, refuses writes meanwhile, keeps promises, and can be undone', async () => {
  const school = await schoolWithPromises();
  const { id, dataDir, onPaper } = school;
  const owner = await school.signIn('zhou', NEW_PASSWORD);
  const preview = await owner.call(backups.previewRestore, { id });
  expect(preview).toMatchObject({ refundedAmount: 1800, startsSeries: false });
  expect(preview.vouchers).toEqual(
    expect.arrayContaining([
      { id: onPaper[0], schoolName: '东湖', studentName: '学员2', amount: 1800 },
      { id: onPaper[1], schoolName: '东湖', studentName: '学员2', amount: -1800 },
    ]),
  );
  expect(preview.operations).toContainEqual({ summary: '退费', count: 1 });
  const roster = new File(['姓名,联系电话,学号\n沈小导,13900009999,000050'], '名单.csv');
  await owner.call(contract.studentSheets.import, { file: roster });
  expect((await owner.refusal(backups.restore, { id, confirmation: '是' })).field).toBe(
    'confirmation',
  );

  await school.stageRestore(owner, id);
  expect((await owner.refusal(students.add, ERASED)).message).toContain('正在从备份恢复');
  await school.restart();
  expect((await new ApiUser(school.server().url, owner.token).send(students.list)).status).toBe(
    401,
  );

  const { again, numbers } = await school.expectKept(school);
  expect(numbers).toEqual([
    expect.stringMatching(/-0003$/),
    expect.stringMatching(/-0002$/),
    '000051',
  ]);
  const [logged] = (await again.call(audit.list, { keyword: '已从备份恢复' })).records;
  const { backups: shelf } = await settled(again);
  const restored = shelf.find((backup) => backup.id === id)!;
  expect(logged).toMatchObject({ realname: '周校长', subject: `备份 ${restored.createTime}` });

  expect((await readdir(dataDir)).filter((name) => /^re(placed|store)/.test(name))).toEqual([]);
  expect(shelf[0]).toMatchObject({ reason: 'restore', isEncrypted: true });
  await school.restore(again, shelf[0]!.id);
  const undone = await school.signIn('zhou', NEW_PASSWORD);
  const { records } = await undone.call(charges.list, {});
  expect(records.map(({ serialNumber }) => serialNumber)).toContain(onPaper[0]);
  expect((await paperWork(undone, school.desk.newSale()))[0]).toMatch(/-0004$/);
});

test('on a new computer: the drive knows the promises, the code goes on working, numbers start a series', async () => {
  const school = await schoolWithPromises();
  await school.stop();
  const elsewhere = await newStorage();
  expect(await restoreByCommand(elsewhere.flags, school.drive, CODE)).toContain('Restored');
  const { again, numbers } = await school.expectKept(await serve(elsewhere));
  const series = numbers[2]!.slice(0, 4);
  expect(numbers).toEqual([
    expect.stringMatching(`^SF001-\\d{6}-${series}0002$`),
    expect.stringMatching(`^TF001-\\d{6}-${series}0001$`),
    `${series}000005`,
  ]);
  for (const keyword of [numbers[0], numbers[2]])
    expect((await again.call(charges.list, { keyword })).total).toBe(1);
  expect(await settled(again)).toMatchObject({ hasRecoveryCode: true });
});

test.skipIf(isOnPostgres)(
  'over a damaged database: the same, and the damaged bytes are kept',
  async () => {
    const school = await schoolWithPromises();
    const { dataDir, id } = school;
    const restore = { id, password: '' };
    expect((await rescue(dataDir, { restore })).failure).toContain('已有机构的数据');
    await school.stop();
    for (const end of ['', '-wal', '-shm']) await rm(sqliteFileIn(dataDir) + end, { force: true });
    await writeFile(sqliteFileIn(dataDir), '不是数据库'.repeat(500));
    await expect(school.restart()).rejects.toThrow('已损坏或丢失');

    expect((await rescue(dataDir, { restore })).failure).toBeUndefined();
    await school.restart();
    const { again, numbers } = await school.expectKept(school);
    expect(numbers[0]).toMatch(/-\d{8}$/);
    const [damaged] = (await settled(again)).backups;
    expect(damaged).toMatchObject({ reason: 'damaged', isEncrypted: true });
    const refused = await again.refusal(backups.restore, { id: damaged!.id, confirmation: '恢复' });
    expect(refused.message).toContain('损坏的数据');
  },
);

test('an old computer that restores a newer backup does not bring its own old passwords back', async () => {
  const old = await openSchool();
  await old.owner.call(backups.setRecoveryCode, { recoveryCode: CODE });
  await settled(old.owner);
  await old.stop();
  const successor = await newStorage();
  await restoreByCommand(successor.flags, join(old.dataDir, 'backups'), CODE);
  const owner = await (await serve(successor)).signIn();
  const change = { password: NEW_PASSWORD, confirmpassword: NEW_PASSWORD };
  await owner.call(session.changePassword, { oldpassword: OWNER.password, ...change });
  await owner.call(session.login, { username: 'zhou', password: NEW_PASSWORD });
  await backUp(owner);

  // A copy, on which this process has no connection left open.
  const revived = { dataDir: await newFolder(), databaseUrl: old.databaseUrl };
  await cp(old.dataDir, revived.dataDir, { recursive: true });
  const said = await restoreByCommand(flagsFor(revived), join(successor.dataDir, 'backups'), CODE);
  expect(said).toContain('Restored');
  expect((await (await serve(revived)).signIn('zhou', NEW_PASSWORD)).token).toBeDefined();
});
