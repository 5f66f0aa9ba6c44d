import { readdir } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { attachments } from '@shared/students';
import { contract } from '@shared/boot';
import { bindPlainly } from '../../support/outside/wechat';
import { expectReconciled } from '../../support/scenes/finance';
import { startTill, usualOrder } from '../../support/scenes/money';
import { databaseFilesHolding, tablesHolding } from '../../support/servers/search-tables';

const till = await startTill();
const { db, admin, desk1, manager, addStudent, openClass, buy, dayOf, goToDay } = till;
const { archive, restore, anonymise, merge } = contract.studentCare;
const { students, enrolments, classMoves, comments, files, leads, waiting, reports } = contract;
const SEPTEMBER = { from: '2026-09-01', to: '2026-09-30' };

const quit = (studentId: string, { id: classId }: { id: string }, reason?: string) =>
  desk1.call(classMoves.quit, { studentId, classId, reason });

describe('archiving', () => {
  test('hides a student from lists and pickers, and bars enrolling, until restored', async () => {
    const { art, studentId: id } = await buy(usualOrder);
    const { no: keyword, name, phone } = await desk1.call(students.get, { id });
    expect((await admin.refusal(students.remove, { id })).message).toContain('归档');
    expect((await desk1.refusal(archive, { id })).message).toContain(`还在“${art.className}”`);
    await quit(id, art);
    await desk1.call(archive, { id });

    const place = { studentId: id, classId: art.id };
    const listed = async (scope?: 'archived' | 'all') =>
      (await desk1.call(students.list, { keyword, archive: scope })).total;
    expect([await listed(), await listed('archived'), await listed('all')]).toEqual([0, 1, 1]);
    expect(await desk1.call(enrolments.candidateIds, { classId: art.id })).not.toContain(id);
    expect(await desk1.call(students.similar, { name, phone })).toMatchObject([{ id }]);
    expect((await desk1.refusal(enrolments.signUp, place)).message).toContain('已归档');
    expect((await desk1.refusal(waiting.add, place)).message).toContain('已归档');

    await desk1.call(restore, { id });
    expect([await listed(), await listed('archived')]).toEqual([1, 0]);
    await desk1.call(enrolments.signUp, place);
  });

  test('a class at another campus prevents it, unnamed', async () => {
    const { id } = await addStudent();
    const elsewhere = await till.addClass({ schoolId: till.campus2 });
    await admin.call(enrolments.signUp, { studentId: id, classId: elsewhere.id });
    expect((await desk1.refusal(archive, { id })).message).toContain('其他校区的班级');
  });

  test('the copy of a finished class leaves the archived behind', async () => {
    const art = await openClass({ startClassTime: dayOf(1), startClassEndTime: dayOf(6) });
    const [id] = [await art.join(null), await art.join(null)];
    goToDay(7);
    await desk1.call(archive, { id });
    const copy = {
      classId: art.id,
      className: '续班',
      startClassTime: dayOf(9),
      withStudents: true,
    };
    expect(await admin.call(contract.terms.copy, copy)).toMatchObject({
      studentCount: 1,
      warnings: ['1 名学员已归档，没有带入新班级'],
    });
  });
});

describe('anonymising', () => {
  const request = async (id: string) => ({ id, no: (await admin.call(students.get, { id })).no });

  test('leaves no trace of the child in any table, and every figure as it was', async () => {
    const [name, phone, PRIVATE] = ['慕容雪见', '13655500011', '隐私'];
    const art = await openClass();
    let sent = 0;
    const once = () => ({ requestId: `request-${++sent}` });
    const lead = await desk1.call(leads.add, {
      ...once(),
      name,
      phone,
      wechatNumber: `${PRIVATE}微信`,
    });
    const chat = {
      teacherId: till.userIds.get('desk1')!,
      chatDay: dayOf(1),
      chatType: '电话',
      chatResult: '好',
    } as const;
    await desk1.call(contract.leadChats.add, {
      ...once(),
      ...chat,
      leadId: lead.id,
      detail: `${PRIVATE}沟通`,
    });
    const { studentId: id } = await desk1.call(leads.convert, { id: lead.id });
    await desk1.call(leads.add, { name, phone, remark: `${PRIVATE}再次咨询` });
    const family = {
      motherName: '慕容秋',
      motherPhone: '13655500022',
      address: `${PRIVATE}路 1 号`,
      birthday: '2017-03-19',
    };
    await desk1.call(students.edit, { ...once(), id, ...family });
    await desk1.call(students.edit, { id, motherPhone: '13655500033' });
    const duplicate = await addStudent({ ...once(), name: '慕容雪剑', phone: '13655500044' });
    await manager.call(merge, { keptId: id, duplicateId: duplicate.id });
    await bindPlainly(db, id, 'parent-openid');

    const place = { studentId: id, classId: art.id };
    const charge = {
      ...usualOrder,
      chargeMode: 0,
      lessonNumber: 12,
      payMethod: 'cash',
      discountReason: '慕容秋是老家长',
    } as const;
    const mistake = await desk1.call(enrolments.signUp, { ...place, charge });
    await desk1.call(contract.charges.void, {
      chargeId: mistake.chargeId!,
      reason: `${name}的单录错`,
    });
    const signUp = { ...once(), ...place, charge };
    const { chargeId, receiptId } = await desk1.call(enrolments.signUp, signUp);
    await admin.call(contract.notices.classBegin, place);
    const comment = await admin.call(comments.add, {
      ...once(),
      studentId: id,
      remark: `${PRIVATE}评价`,
    });
    await admin.call(comments.edit, { ...once(), id: comment.id, remark: `${PRIVATE}改过` });
    await admin.call(comments.remove, comment);
    await admin.call(comments.add, { studentId: id, remark: `${PRIVATE}留着` });
    const paths = await desk1.call(files.upload, { file: new File(['x'], `${PRIVATE}照片.txt`) });
    await desk1.call(attachments.attach, { ...once(), studentId: id, paths });
    const { storedAs } = await db.selectFrom('file').select('storedAs').executeTakeFirstOrThrow();
    await art.askLeave(id, 2, `${PRIVATE}看病`);
    for (const number of [1, 2]) await art.call(number);
    await desk1.call(contract.suspensions.add, {
      ...once(),
      ...place,
      firstDay: dayOf(3),
      reason: `${PRIVATE}住院`,
    });
    goToDay(4);
    await quit(id, art, `${PRIVATE}搬家`);
    await desk1.call(contract.refunds.add, {
      ...once(),
      chargeId,
      reason: `${name}转学，电话 ${phone}`,
    });
    await admin.call(contract.studentSheets.exportXls, { keyword: name });
    await admin.call(contract.studentSheets.exportRows, { keyword: name });

    const secrets = ['慕容', 'murong', '136555000', PRIVATE, family.birthday, 'parent-openid'];
    const isStored = async () =>
      (await readdir(till.dataDir, { recursive: true })).some((path) => path.includes(storedAs));
    expect(await tablesHolding(db, ...secrets)).toEqual(
      expect.arrayContaining(['audit', 'auditChange', 'request', 'message', 'receipt', 'leadChat']),
    );
    expect(await isStored()).toBe(true);
    const figures = await admin.call(reports.finance, SEPTEMBER);
    const { no } = await request(id);
    await manager.call(anonymise, { ...once(), id, no });

    expect(await tablesHolding(db, ...secrets)).toEqual([]);
    await expect.poll(isStored).toBe(false);
    await expect.poll(() => databaseFilesHolding(till.dataDir, ...secrets)).toEqual([]);
    expect(await admin.call(reports.finance, SEPTEMBER)).toEqual(figures);
    await expectReconciled(admin, SEPTEMBER);
    expect(await desk1.call(contract.receipts.get, { id: receiptId! })).toMatchObject({
      studentName: `匿名学员${no}`,
    });
    expect((await desk1.refusal(enrolments.signUp, signUp)).message).toContain('已经保存过');
    const { records: log } = await admin.call(contract.audit.list, { keyword: no, pageSize: 100 });
    expect(log.map(({ summary }) => summary)).toEqual(
      expect.arrayContaining(['抹去个人信息', '报名缴费']),
    );
    for (const entry of log) await admin.call(contract.audit.details, entry);
  });

  test('a sibling and a namesake keep their records and their history', async () => {
    const child = await addStudent({ name: '上官甲', phone: '13655511111' });
    const others = [
      await addStudent({ name: '上官乙', phone: child.phone }),
      await addStudent({ name: child.name }),
    ];
    await manager.call(anonymise, child);
    for (const other of others) {
      expect(await desk1.call(students.get, other)).toMatchObject(other);
      const [entry] = (await admin.call(contract.audit.list, { keyword: other.no })).records;
      expect(await admin.call(contract.audit.details, entry!)).toContainEqual(
        expect.objectContaining({ after: other.phone }),
      );
    }
  });

  test('waits until the student has left and the money is settled', async () => {
    const { art, studentId, refund, chargeId } = await buy(
      { ...usualOrder, practicalAmount: 500 },
      5,
    );
    const input = await request(studentId);
    const why = async (fault = {}) =>
      (await manager.refusal(anonymise, { ...input, ...fault })).message;
    expect(await why({ no: '1' })).toContain('学号不对');
    expect(await why()).toContain('请先退班');
    await quit(studentId, art);
    await refund();
    expect(await why()).toContain('还有余额或欠费');
    await till.finance.call(contract.charges.writeOff, { chargeId, reason: '不再追讨' });
    for (const number of [3, 4, 5]) await art.call(number, { [studentId]: 'leave' });
    expect(await why()).toContain('账户还有余额');
  });

  test('afterwards the record takes nothing new', async () => {
    const { id: classId } = await openClass();
    const lead = await desk1.call(leads.add, { name: '司徒空', phone: '13655522222' });
    const { studentId } = await desk1.call(leads.convert, lead);
    const input = await request(studentId);
    await manager.call(anonymise, input);
    const paths = await admin.call(files.upload, { file: new File(['x'], 'a.txt') });
    const refusals = [
      await admin.refusal(restore, input),
      await admin.refusal(anonymise, input),
      await admin.refusal(students.edit, { id: studentId, name: '司徒空' }),
      await admin.refusal(leads.edit, { id: lead.id, name: '司徒空' }),
      await admin.refusal(enrolments.signUp, { studentId, classId }),
      await admin.refusal(waiting.add, { studentId, classId }),
      await admin.refusal(comments.add, { studentId, remark: '好' }),
      await admin.refusal(attachments.attach, { studentId, paths }),
      await admin.refusal(contract.wechat.createCode, { studentId }),
      await admin.refusal(merge, { keptId: (await addStudent()).id, duplicateId: studentId }),
    ];
    for (const { message } of refusals) expect(message).toContain('个人信息已抹去');
  });
});
