import { describe, expect, onTestFinished, test } from 'vitest';
import { timestampOf } from '@shared/platform';
import { contract } from '@shared/boot';
import {
  deleteRecords,
  insertRecord,
  insertRows,
  migrate,
  personKeys,
  writeAudit,
  type Tables,
} from '@server/platform';
import { openDatabase } from '@server/boot/storage';
import { eraseAgain } from '@server/overview/student-care/erase';
import { expectReconciled } from '../../support/scenes/finance';
import { startTill, usualOrder } from '../../support/scenes/money';
import { databaseFilesHolding, tablesHolding } from '../../support/servers/search-tables';
import { newStorage } from '../../support/servers/server-process';

const till = await startTill();
const { db, admin, desk1, desk2, manager, addStudent, openClass, dayOf } = till;
const { anonymise, previewAnonymise, merge } = contract.studentCare;
const { students, leads, leadChats, comments, reports } = contract;
const SEPTEMBER = { from: '2026-09-01', to: '2026-09-30' };

const erasedIds = async (from = db) =>
  (await from.selectFrom('erasure').select('recordId').execute()).map(({ recordId }) => recordId);

const chat = (leadId: string, detail: string) =>
  desk1.call(leadChats.add, {
    leadId,
    detail,
    teacherId: till.userIds.get('desk1')!,
    chatDay: dayOf(1),
    chatType: '电话',
    chatResult: '好',
  });

describe('anonymising', () => {
  test('finds the records that nothing links to the student', async () => {
    const [name, phone, oldPhone, mergedPhone] = [
      '令狐岚',
      '13644400001',
      '13644400002',
      '13644400003',
    ];
    const child = await addStudent({ name, phone: oldPhone });
    await desk1.call(students.edit, { id: child.id, phone });
    const merged = await addStudent({ name: '令狐蓝', phone: mergedPhone });
    await manager.call(merge, { keptId: child.id, duplicateId: merged.id });
    const [duplicate, deletedDuplicate] = [
      await addStudent({ name, phone }),
      await addStudent({ name, phone }),
    ];
    await admin.call(students.remove, deletedDuplicate);
    const live = [
      await desk2.call(leads.add, { name, phone }),
      await desk1.call(leads.add, { name, phone: mergedPhone }),
      await desk1.call(leads.add, {
        name: merged.name,
        phone: oldPhone,
        motherPhone: '13644400004',
      }),
      await desk1.call(leads.add, { name, phone: '13644400004' }),
    ];
    const deleted = await desk1.call(leads.add, { name, phone, remark: '私事' });
    await chat(deleted.id, '私事');
    await admin.call(leads.remove, deleted);

    expect(await manager.call(previewAnonymise, child)).toEqual({
      classPictureCount: 0,
      duplicateNos: [duplicate.no],
      leadCount: 4,
    });
    await manager.call(anonymise, child);

    const secrets = ['令狐', 'linghu', '136444000', '私事'];
    expect(await tablesHolding(db, ...secrets)).toEqual([]);
    await expect.poll(() => databaseFilesHolding(till.dataDir, ...secrets)).toEqual([]);
    expect((await erasedIds()).toSorted()).toEqual(
      [child, merged, duplicate, deletedDuplicate, deleted, ...live].map(({ id }) => id).toSorted(),
    );
  });

  test('takes the name and phone out of what belongs to others', async () => {
    const [name, phone] = ['南宫朔', '13633300001'];
    const child = await addStudent({ name, phone });
    const friend = await addStudent({ remark: `${name}介绍，${phone}` });
    await admin.call(comments.add, { studentId: friend.id, remark: `和${name}同桌` });
    const referred = await desk1.call(leads.add, {
      name: '路人甲',
      phone: '13533300009',
      channel: `${name}家长`,
    });
    await chat(referred.id, `可问 ${phone}`);
    const art = await openClass({ className: `${name}一对一` });
    await art.pay(friend.id, { ...usualOrder, discountReason: `${name}推荐` });
    await admin.call(contract.notices.classBegin, { studentId: friend.id, classId: art.id });
    await till.finance.call(contract.dayCloses.close, {
      day: dayOf(1),
      countedAmount: 0,
      remark: `${name}家长多付`,
    });
    await desk1.call(contract.files.upload, { file: new File(['x'], `${name}.txt`) });
    await admin.call(contract.studentSheets.exportRows, { keyword: 'nangongshuo' });
    expect(
      (await admin.refusal(contract.session.login, { username: phone, password: 'not-staff' }))
        .message,
    ).toContain('用户名或密码错误');
    till.goToDay(2);

    await manager.call(anonymise, child);
    expect(await tablesHolding(db, '南宫', 'nangong', phone)).toEqual([]);
    expect(await desk1.call(students.get, friend)).toMatchObject({ remark: '***介绍，***' });
    await expect(db.updateTable('dayClose').set({ countedAmount: 1 }).execute()).rejects.toThrow(
      'append-only',
    );
  });

  test('spares a sibling, even one whose name the record once had, and a longer name', async () => {
    const phone = '13622200001';
    const child = await addStudent({ name: '东方二', phone });
    await desk1.call(students.edit, { id: child.id, name: '东方一' });
    const sibling = await addStudent({ name: '东方二', phone, remark: `哥哥东方一，打 ${phone}` });
    const siblingLeads = [
      await desk1.call(leads.add, { name: '东方二', phone }),
      await desk1.call(leads.add, { name: '东方三', phone }),
    ];
    const longer = await addStudent({ name: '东方一鸣', remark: '东方一鸣认识东方一' });

    await manager.call(anonymise, child);
    expect(await desk1.call(students.get, sibling)).toMatchObject({
      name: '东方二',
      phone,
      remark: `哥哥***，打 ${phone}`,
    });
    for (const { id, name } of siblingLeads)
      expect(await desk1.call(leads.detail, { id })).toMatchObject({ name, phone });
    expect(await desk1.call(students.get, longer)).toMatchObject({
      name: '东方一鸣',
      remark: '东方一鸣认识***',
    });
  });

  test('waits for a duplicate that is still studying, or is out of sight', async () => {
    const same = { name: '西门雨', phone: '13611100001' };
    const [child, duplicate] = [await addStudent(same), await addStudent(same, desk2)];
    expect((await manager.refusal(anonymise, child)).message).toContain('请总部办理');
    await admin.call(contract.enrolments.signUp, {
      studentId: duplicate.id,
      classId: (await till.addClass({ schoolId: till.campus2 })).id,
    });
    expect((await admin.refusal(previewAnonymise, child)).message).toContain(duplicate.no);
    expect(await desk1.call(students.get, child)).toMatchObject(same);
  });
});

test('older data is erased again, in whatever state the child is there', async () => {
  const art = await openClass();
  const studying = await addStudent({ name: '独孤远', phone: '13600100001' });
  const unmerged = await addStudent({ name: '独孤元', phone: '13600100002' });
  await art.pay(studying.id, usualOrder);
  const lead = await desk1.call(leads.add, { name: '独孤近', phone: '13600100003' });
  const createTime = '2026-10-01 09:00:00';
  const erasures: Tables['erasure'][] = [
    { recordId: lead.id, tableName: 'lead', createTime },
    ...[studying.id, unmerged.id, 'absent'].map((recordId) => ({
      recordId,
      tableName: 'student' as const,
      createTime,
    })),
  ];
  const figures = await admin.call(reports.finance, SEPTEMBER);
  const erase = () =>
    till.database.transact(async (inside) => {
      const writer = { db: inside, now: timestampOf(till.clock.now), changes: [] };
      await eraseAgain(writer, erasures);
      return writer.changes;
    });

  expect(await erase()).toHaveLength(2);
  expect(await erase()).toHaveLength(0);
  expect(await tablesHolding(db, '独孤', 'dugu', '136001000')).toEqual([]);
  expect(await admin.call(reports.finance, SEPTEMBER)).toEqual(figures);
  await expectReconciled(admin, SEPTEMBER);
  expect(await db.selectFrom('erasure').selectAll().execute()).toEqual(
    expect.arrayContaining(erasures),
  );
});

test('an upgrade lists the records that were anonymised before', async () => {
  const database = openDatabase(await newStorage(), () => undefined);
  onTestFinished(() => database.db.destroy());
  await migrate(database, 23);
  const now = '2026-09-01 09:00:00';
  const writer = { db: database.db, now, changes: [] };
  const campusId = await insertRecord(writer, 'department', {
    name: '校区',
    category: '2',
    orgCode: 'A',
  });
  const person = (name: string) => ({ campusId, name, phone: '', ...personKeys(name) });
  const [studentId, stamps] = ['erased', { version: 1, createBy: 'admin', createTime: now }];
  await insertRows(database.db, 'student', [
    { ...stamps, ...person('匿名学员1'), id: studentId, no: '1', anonymiseTime: now },
    { ...stamps, ...person('在读'), id: 'studying', no: '2' },
  ]);
  await insertRecord(writer, 'lead', person('别人'));
  await database.db.insertInto('mergedStudent').values({ id: 'merged', studentId }).execute();
  const unconverted = await insertRecord(writer, 'lead', person('匿名学员1'));
  const deleted = await insertRecord(writer, 'lead', { ...person(''), studentId });
  await deleteRecords(writer, { table: 'lead', label: '', whenInUse: '' }, [deleted]);
  const command = { endpoint: { path: '/', summary: '' }, input: {}, caller: undefined, now };
  await writeAudit(database.db, command, { ...writer, origin: { address: '' } });

  await migrate(database);
  expect((await erasedIds(database.db)).toSorted()).toEqual(
    [studentId, 'merged', unconverted, deleted].toSorted(),
  );
});
