import { describe, expect, test } from 'vitest';
import type { InputOf } from '@shared/platform';
import { STAGES, UNSET } from '@shared/desk';
import { contract } from '@shared/boot';
import { csvFile, searchable } from '../../support/files/sheet-files';
import { startSchool } from '../../support/scenes/attendance';
import { paidInFull } from '../../support/servers/world';

const { leads, leadChats, trials, leadSheets, students } = contract;
const school = await startSchool();
const { db, admin, desk1, desk2, teacher, userIds, campus1, campus2, dayOf, goToDay } = school;
const [deskId, teacherId] = [userIds.get('desk1')!, userIds.get('teacher1')!];

let made = 0;
const addLead = (fields: Partial<InputOf<typeof leads.add>> = {}, by = desk1) =>
  by.call(leads.add, { name: `意向${++made}`, phone: `${13_600_000_000 + made}`, ...fields });
const detailOf = (id: string) => desk1.call(leads.detail, { id });
const namesIn = async (input: InputOf<typeof leads.list>, by = desk1) =>
  (await by.call(leads.list, input)).records.map(({ name }) => name);
const book = async (leadId: string, lessonId: string) =>
  (await desk1.call(trials.book, { leadId, lessonId })).id;
const whyNot = async (...call: Parameters<typeof desk1.refusal>) =>
  (await desk1.refusal(...call)).message;
const chat = { teacherId: deskId, chatDay: dayOf(1), chatType: '电话', chatResult: '好' } as const;

describe('leads', () => {
  test('are found by name, pinyin, initials and any phone, at their own campus only', async () => {
    const { id } = await addLead({ name: '单小鹿', fatherPhone: '13911112345' });
    for (const keyword of ['小鹿', 'shanxiao', 'sxl', '2345', '139 1111 2345'])
      expect(await namesIn({ keyword })).toEqual(['单小鹿']);
    expect(await namesIn({ keyword: '小鹿' }, desk2)).toEqual([]);
    expect((await desk2.refusal(leads.detail, { id })).message).toContain('不存在');
  });

  test('are due from their follow-up date until they are converted', async () => {
    const recruitWay = '传单,夜市';
    const due = await addLead({ recruitWay, nextFollowDate: dayOf(1) });
    await addLead({ recruitWay, nextFollowDate: dayOf(2) });
    await addLead({ recruitWay });
    expect(await namesIn({ recruitWay, due: 1 })).toEqual([due.name]);
    await desk1.call(leads.convert, { id: due.id });
    expect(await namesIn({ recruitWay, due: 1 })).toEqual([]);
    expect((await desk1.call(leads.suggestions)).channels).toContain(recruitWay);
    expect((await desk2.call(leads.suggestions)).channels).not.toContain(recruitWay);
  });

  test('that share a phone with a lead or a student are pointed out, and not refused', async () => {
    const phone = '13522220001';
    const student = await school.addStudent({ motherPhone: phone });
    const [first, second] = [await addLead({ phone }), await addLead({ phone })];
    expect(await desk1.call(leads.relatives, { phone, excludeId: second.id })).toMatchObject([
      { kind: 'student', id: student.id },
      { kind: 'lead', id: first.id },
    ]);
    expect(await desk2.call(leads.relatives, { phone })).toEqual([]);
  });

  test('are assigned all or none, to staff of their campus', async () => {
    const [here, there] = [await addLead(), await addLead({}, desk2)];
    const both = { ids: `${here.id},${there.id}`, teacherId };
    expect((await admin.refusal(leads.assign, both)).field).toBe('teacherId');
    expect((await detailOf(here.id)).teacherName).toBeNull();
    await desk1.call(leads.assign, { ids: here.id, teacherId });
    expect(await namesIn({ teacherId })).toEqual([here.name]);
  });

  test('keep their phones from, and their owner despite, someone who may only edit', async () => {
    const roleId = db.selectFrom('role').select('id').where('code', '=', 'academic');
    for (const permissionId of ['menu:leads', 'lead:edit'])
      await db.insertInto('rolePermission').values({ roleId, permissionId }).execute();
    const { id } = await addLead({ phone: '13533330001', wechatNumber: '13533330001' });
    await desk1.call(leadChats.add, { ...chat, leadId: id, detail: '外婆 13533330002' });

    const { academic } = school;
    const seen = await academic.call(leads.detail, { id });
    const chats = await academic.call(leadChats.list, { leadId: id });
    expect(JSON.stringify([seen, chats])).not.toContain('1353333');
    await academic.call(leads.edit, { ...seen, interestLevel: 1 });
    expect(await detailOf(id)).toMatchObject({ phone: '13533330001', wechatNumber: '13533330001' });
    expect((await academic.refusal(leads.edit, { id, teacherId })).message).toContain('权限');
  });

  test('take their history to another campus, once no trial is waiting', async () => {
    const [{ id }, target] = [await addLead(), await school.openClass()];
    await desk1.call(leadChats.add, { ...chat, leadId: id });
    const trialId = await book(id, target.lesson(1));
    expect((await admin.refusal(leads.edit, { id, schoolId: campus2 })).field).toBe('schoolId');
    await desk1.call(trials.mark, { id: trialId, state: 'attended' });
    await admin.call(leads.edit, { id, schoolId: campus2 });
    expect((await desk2.call(leadChats.list, { leadId: id })).total).toBe(1);
    expect((await desk2.call(leads.detail, { id })).auditionCourseList).toMatchObject([
      { state: 'attended', courseName: '创意美术', lesson: null },
    ]);
    await desk2.call(leads.remove, { id });
    expect(await db.selectFrom('trial').select('id').where('leadId', '=', id).execute()).toEqual(
      [],
    );
  });

  test('go in and out as a workbook, and are not imported twice', async () => {
    const file = csvFile(
      '孩子姓名,家长电话,来源,跟进人,意向程度,下次回访',
      '钟小满,13544440001,抖音,陆青禾,高,2026/9/8',
      '钟小寒,1354444,抖音,,,',
    );
    expect(await desk1.call(leadSheets.import, { file })).toMatchObject({ errorCount: 1 });
    await desk1.call(leadSheets.import, { file });
    expect((await desk1.call(leads.list, { recruitWay: '抖音' })).records).toMatchObject([
      { name: '钟小满', teacherId, interestLevel: 1, nextFollowDate: '2026-09-08' },
    ]);
    const { body } = await desk1.send(leadSheets.exportRows, { recruitWay: '抖音' });
    expect(searchable(body)).toMatch(/钟小满.*抖音.*陆青禾.*强.*未预约.*未转正/);
  });
});

describe('chat records', () => {
  test.each([
    ['teacherId', '请选择沟通教师!'],
    ['chatDay', '请选择沟通时间!'],
    ['chatType', '请选择沟通方式!'],
    ['chatResult', '请选择沟通效果!'],
  ])('need their %s', async (field, message) => {
    const { id: leadId } = await addLead();
    for (const blank of [undefined, ' '])
      expect(await whyNot(leadChats.add, { ...chat, leadId, [field]: blank })).toBe(message);
  });

  test('set the next follow-up, are listed latest first, and can be corrected', async () => {
    const { id: leadId } = await addLead();
    const latest = await desk1.call(leadChats.add, { ...chat, leadId, nextFollowDate: dayOf(4) });
    const earlier = await desk1.call(leadChats.add, { ...chat, leadId, chatDay: dayOf(0) });
    expect(await whyNot(leadChats.add, { ...chat, leadId, chatDay: dayOf(2) })).toContain('今天');
    await desk1.call(leadChats.edit, { id: earlier.id, chatType: '家访' });
    expect((await desk1.call(leadChats.list, { leadId })).records).toMatchObject([
      { chatType: '电话', teacherName: '林晓桐', interestedStudentId: leadId },
      { chatType: '家访' },
    ]);
    await desk1.call(leadChats.remove, { id: latest.id });
    expect(await detailOf(leadId)).toMatchObject({
      lastChatDay: dayOf(0),
      nextFollowDate: dayOf(4),
    });
  });
});

describe('trials', () => {
  test('are marked by the teacher of the lesson, and touch no attendance or money', async () => {
    const target = await school.openClass();
    const [{ id, name }, member] = [await addLead(), await target.join()];
    const trialId = await book(id, target.lesson(2));
    expect(await detailOf(id)).toMatchObject({ auditionCourseState: 2, nextFollowDate: dayOf(2) });
    const attended = { id: trialId, state: 'attended' } as const;
    expect((await teacher.refusal(trials.mark, attended)).message).toContain('还不能');

    goToDay(2);
    expect((await (await school.as('teacher2')).refusal(trials.mark, attended)).message).toContain(
      '这不是您的课',
    );
    await teacher.call(trials.mark, attended);
    await target.call(2);
    expect(await teacher.call(trials.atLesson, { lessonId: target.lesson(2) })).toMatchObject([
      { name, state: 'attended' },
    ]);
    expect((await detailOf(id)).auditionCourseState).toBe(3);
    expect(await whyNot(trials.cancel, { id: trialId })).toContain('已登记结果');
    expect(await db.selectFrom('lessonUse').select('studentId').execute()).toEqual([
      { studentId: member },
    ]);
  });

  test('need a coming lesson of the same campus, at a free time', async () => {
    const [target, parallel] = [await school.openClass(), await school.openClass()];
    const elsewhere = await school.openClass({ schoolId: campus2, teacherId: null });
    const { id: leadId } = await addLead();
    goToDay(2);
    const trialId = await book(leadId, target.lesson(3));
    const whyNotAt = async (lessonId: string) =>
      (await admin.refusal(trials.book, { leadId, lessonId })).message;
    expect(await whyNotAt(target.lesson(1))).toContain('过去');
    expect(await whyNotAt(target.lesson(3))).toContain('已经约过');
    expect(await whyNotAt(parallel.lesson(3))).toContain('另一节');
    expect(await whyNotAt(elsewhere.lesson(4))).toContain('校区');

    const offered = async (id: string) =>
      (await desk1.call(trials.choices, { leadId: id, keyword: target.className })).map(
        ({ number, freePlaces }) => `${number}:${freePlaces}`,
      );
    expect(await offered(leadId)).toEqual(['2:20', '4:20', '5:20', '6:20']);
    expect(await offered((await addLead()).id)).toContain('3:19');
    await desk1.call(trials.cancel, { id: trialId });
    expect((await detailOf(leadId)).auditionCourseState).toBe(1);
  });

  test('stay free for a child who enrols before the lesson', async () => {
    const [target, { id }] = [await school.openClass(), await addLead()];
    await book(id, target.lesson(1));
    const { studentId } = await desk1.call(leads.convert, { id });
    await target.pay(studentId);
    await target.call(1);
    await target.call(2);
    expect(await school.usedBy(studentId)).toEqual([1]);
  });

  test('are named to whoever moves or removes their lesson', async () => {
    const [target, { id: leadId, name }] = [await school.openClass(), await addLead()];
    const id = target.lesson(6);
    await book(leadId, id);
    const moved = await admin.call(contract.scheduling.setTime, {
      id,
      startHour: 16,
      startMinute: 0,
    });
    expect(moved.warnings).toEqual([`${name}约的试听随课节改了时间，请通知家长`]);
    const removed = await admin.call(contract.scheduling.cancel, { id });
    expect(removed.warnings).toEqual([`${name}约的试听随课节取消，请另约`]);
  });

  test('outlast their class, and are then to be booked again', async () => {
    const [target, { id }] = [await school.openClass(), await addLead()];
    const trialId = await book(id, target.lesson(2));
    await admin.call(contract.classes.remove, { id: target.id });
    expect(await detailOf(id)).toMatchObject({
      auditionCourseState: 1,
      clazzId: null,
      auditionCourseList: [{ courseName: '创意美术', lessonId: null }],
    });
    expect(await whyNot(trials.mark, { id: trialId, state: 'missed' })).toContain('另约');
  });
});

describe('conversion', () => {
  test('hands on the family, the consent and the class that was tried', async () => {
    const [tried, later] = [await school.openClass(), await school.openClass()];
    const family = { sex: 2, grade: '二年级', motherName: '米兰', consentGuardian: '米兰' };
    const { id, name, phone, consentTime } = await addLead(family);
    await desk1.call(trials.mark, { id: await book(id, tried.lesson(1)), state: 'attended' });
    await book(id, later.lesson(5));
    goToDay(3);

    const { studentId, ...result } = await desk1.call(leads.convert, { id });
    expect(result).toEqual({ isNew: true, clazzId: tried.id });
    const student = await desk1.call(students.get, { id: studentId });
    expect(student).toMatchObject({ ...family, name, phone, consentTime, schoolId: campus1 });
    expect(await whyNot(leads.convert, { id })).toContain('已经是正式学员');

    await db
      .updateTable('class')
      .set({ startDate: dayOf(1), endDate: dayOf(2) })
      .where('id', '=', tried.id)
      .execute();
    expect((await detailOf(id)).clazzId).toBe(later.id);

    await desk1.call(students.remove, { id: studentId });
    expect(await detailOf(id)).toMatchObject({ customerState: 1, studentId: null });
  });

  test('records consent only when a guardian gives it', async () => {
    const consentAfter = async (consentGuardian?: string) => {
      const input = { id: (await addLead()).id, consentGuardian };
      const { studentId } = await desk1.call(leads.convert, input);
      return (await desk1.call(students.get, { id: studentId })).consentTime;
    };
    expect(await consentAfter()).toBeNull();
    expect(await consentAfter('米兰')).not.toBeNull();
  });

  test('links the same child, or a chosen one, and gives a sibling a record of its own', async () => {
    const { id: studentId, name, phone } = await school.addStudent();
    const convert = async (fields: object, chosen?: string) =>
      desk1.call(leads.convert, { id: (await addLead(fields)).id, studentId: chosen });
    expect(await convert({ name, fatherPhone: phone })).toMatchObject({ studentId, isNew: false });
    expect(await convert({ name: '豆豆', phone }, studentId)).toMatchObject({ studentId });
    expect(await convert({ name: '妹妹', phone })).toMatchObject({ isNew: true });
  });
});

test('each figure of the funnel is the number of leads that it opens', async () => {
  const target = await school.openClass({}, { lessons: 21 });
  const oldHand = await school.addStudent();
  await target.pay(oldHand.id, paidInFull);
  goToDay(20);
  await addLead();
  await desk1.call(leadChats.add, { ...chat, leadId: (await addLead({ teacherId })).id });
  await desk1.call(leads.convert, { id: (await addLead()).id, studentId: oldHand.id });
  for (const state of ['missed', 'attended'] as const) {
    const { id } = await addLead({ recruitWay: '地推', teacherId });
    await desk1.call(trials.mark, { id: await book(id, target.lesson(20)), state });
    if (state === 'attended')
      await target.pay((await desk1.call(leads.convert, { id })).studentId, paidInFull);
  }
  await addLead({}, desk2);

  const scope = { schoolId: campus1, createTime_begin: dayOf(20), createTime_end: dayOf(20) };
  const { total, byChannel, byTeacher } = await admin.call(leads.funnel, scope);
  expect(total).toEqual({ leads: 5, contacted: 4, booked: 2, attended: 1, converted: 2, paid: 1 });
  expect(byChannel.map(({ id }) => id)).toEqual([UNSET, '地推']);
  expect(byTeacher.map(({ name }) => name)).toEqual(['陆青禾', null]);
  for (const [filter, rows] of Object.entries({ recruitWay: byChannel, teacherId: byTeacher })) {
    for (const { id, counts } of rows) {
      for (const stage of STAGES) {
        const opened = await admin.call(leads.list, { ...scope, [filter]: id, stage });
        expect(opened.total).toBe(counts[stage]);
      }
    }
  }
  expect((await desk2.call(leads.funnel, scope)).total.leads).toBe(0);
});
