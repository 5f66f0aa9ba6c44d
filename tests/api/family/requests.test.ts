import { expect, test } from 'vitest';
import { TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import {
  absencesOf,
  leaveFrom,
  seenBy,
  startFamilyShop,
  type Parent,
} from '../../support/scenes/family-requests';
import { cash } from '../../support/scenes/shop';
import { listen } from '../../support/servers/push-listener';

const {
  familyAsks: asks,
  familyChoices: choices,
  familyRequests: requests,
  familyRules,
} = contract;
const shop = await startFamilyShop();
const { admin, desk1, desk2, teacher, db, openClass, addPack, sell, goToDay } = shop;
const { parentFor, member, holder, underRules } = shop;

const waitingCount = async (clerk = desk1) =>
  (await clerk.call(contract.home.work, {})).familyRequests!;

test('leave in good time stands at once, is made up, and can be taken back', async () => {
  const { art, studentId, parent } = await member();
  const other = await openClass({}, { beginTime: '14:00' });
  const lessonId = art.lesson(3);
  expect(
    await parent.call(asks.requestPreview, { studentId, kind: 'takeLeave', lessonId }),
  ).toEqual({
    summary: `9月7日 周一 09:00 ${art.className}`,
    effects: ['请假的这节课不扣课时', '这是本期第 1 次请假'],
    whyDesk: null,
  });
  expect((await leaveFrom(parent, lessonId, '去看牙')).status).toBe('granted');
  const atDesk = async () => (await desk1.call(contract.leave.list, { studentId })).records;
  expect(await atDesk()).toMatchObject([{ lessonId, reason: '去看牙', state: 'open' }]);

  const absenceId = (await absencesOf(parent))[0]!.id;
  const makeUp = { studentId, absenceId, lessonId: other.lesson(4) };
  const preview = await parent.call(asks.requestPreview, { ...makeUp, kind: 'bookMakeUp' });
  expect(preview.effects).toEqual(['来补课时扣 1 节课']);
  await parent.call(asks.bookMakeUp, makeUp);
  expect(await atDesk()).toMatchObject([{ state: 'booked', makeUpClazzName: other.className }]);
  await parent.call(asks.cancelMakeUp, makeUp);
  expect(await atDesk()).toMatchObject([{ state: 'open' }]);
  await parent.call(asks.cancelLeave, { studentId, absenceId });
  expect(await atDesk()).toEqual([]);
});

test('a course that is paid for whole says that leave is charged', async () => {
  const { art, studentId, parent } = await member({ chargeMode: 1, lessonNumber: 6 });
  const asked = { studentId, kind: 'takeLeave', lessonId: art.lesson(3) } as const;
  expect((await parent.call(asks.requestPreview, asked)).effects[0]).toContain('请假也扣 1 节课');
});

test('late leave waits for its own campus, once however often it is sent, and is answered once', async () => {
  const { art, studentId, parent } = await member();
  const second = await desk1.call(contract.guardians.add, {
    studentId,
    relation: 'father',
    name: '周明远',
  });
  const father = await parentFor(studentId, second.id);
  const sockets = await Promise.all(
    Object.entries({ desk1, desk2, teacher1: teacher }).map(([name, { token }]) =>
      listen(shop.url, shop.userIds.get(name)!, { [TOKEN_HEADER]: token! }),
    ),
  );
  const before = [await waitingCount(), await waitingCount(desk2)] as const;
  const sent = await Promise.all(
    [parent, parent, father].map((one) => leaveFrom(one, art.lesson(1))),
  );
  const { id } = sent[0]!;
  expect(sent).toMatchObject(
    sent.map(() => ({ id, status: 'pending', whyDesk: '离上课不到 24 小时' })),
  );
  expect(await absencesOf(parent)).toEqual([]);
  expect([await waitingCount(), await waitingCount(desk2)]).toEqual([before[0] + 1, before[1]]);
  expect(await Promise.all(sockets.map((one) => one.heard()))).toEqual([
    [{ cmd: 'user', msgId: id }],
    [],
    [],
  ]);
  expect((await desk1.call(requests.news)).latest[0]).toMatchObject({ id, status: 'pending' });
  expect(await teacher.call(requests.news)).toEqual({ pendingCount: 0, latest: [] });

  await desk1.call(requests.approve, { id, answer: '好好休息' });
  expect((await shop.manager.refusal(requests.decline, { id, reason: '太晚' })).message).toContain(
    '已办好',
  );
  expect(await seenBy(father)).toMatchObject([{ id, status: 'granted', answer: '好好休息' }]);
  const absence = db.selectFrom('absence').select('createBy').where('studentId', '=', studentId);
  expect(await absence.execute()).toEqual([{ createBy: 'desk1' }]);
});

test('the school’s cap and modes send requests to the desk, or turn them off', async () => {
  await underRules({ familyLeaveCap: 1, familyMakeUp: 'off' });
  const { art, studentId, parent } = await member();
  await leaveFrom(parent, art.lesson(3));
  const { id, whyDesk } = await leaveFrom(parent, art.lesson(4));
  expect(whyDesk).toContain('本期请假已有 1 次');
  await desk1.call(requests.decline, { id, reason: '这节课是期中展示' });
  expect((await seenBy(parent))[0]).toMatchObject({
    status: 'declined',
    answer: '这节课是期中展示',
  });
  expect((await parent.refusal(asks.withdrawRequest, { studentId, id })).message).toContain(
    '不能撤回',
  );

  const again = await leaveFrom(parent, art.lesson(4));
  await parent.call(asks.withdrawRequest, { studentId, id: again.id });
  expect((await desk1.refusal(requests.approve, { id: again.id })).message).toContain('已撤回');
  const makeUp = {
    studentId,
    absenceId: (await absencesOf(parent))[0]!.id,
    lessonId: art.lesson(5),
  };
  expect((await parent.refusal(asks.bookMakeUp, makeUp)).message).toBe('约补课请联系前台办理');
  expect((await shop.manager.refusal(familyRules.edit, { familyLeaveCap: 9 })).code).toBe(510);
});

test('a request ends with its lesson, but an absence on the roll leaves it for the desk', async () => {
  await underRules({ familyLeave: 'desk' });
  const { art, studentId, parent } = await member();
  for (const number of [1, 2, 3, 4]) await leaveFrom(parent, art.lesson(number));
  await art.call(1, { [studentId]: 'absent' });
  await art.call(2);
  await db
    .updateTable('classLesson')
    .set({ beginTime: '15:00' })
    .where('id', '=', art.lesson(3))
    .execute();
  const given = await art.askLeave(studentId, 4);
  const statuses = async () => (await seenBy(parent)).map(({ status }) => status).toReversed();
  expect(await statuses()).toEqual(['pending', 'lapsed', 'lapsed', 'granted']);
  const [first, ...ended] = (await desk1.call(requests.list, { studentId })).records;
  expect(first).toMatchObject({ status: 'pending', rollCallId: art.lesson(1) });
  expect((await desk1.refusal(requests.approve, { id: ended[1]!.id })).message).toContain('改期');

  await art.call(1, { [studentId]: 'leave' });
  goToDay(3);
  await desk1.call(contract.leave.cancel, { id: given.id });
  expect(await statuses()).toEqual(['granted', 'lapsed', 'lapsed', 'granted']);
});

test('two families racing for the last place get one winner, and the other can wait', async () => {
  const small = await openClass({ capacity: 2 }, { beginTime: '16:00' });
  await small.join();
  const rivals = [await holder(), await holder()];
  const { art, parent } = await member();
  await leaveFrom(parent, art.lesson(3));
  const absenceId = (await absencesOf(parent))[0]!.id;
  const book = (one: Parent, lessonId: string) =>
    one.send(asks.bookLesson, { studentId: one.studentId, lessonId });

  for (const number of [2, 3, 4]) {
    const lessonId = small.lesson(number);
    const tries = rivals.map((one) => book(one, lessonId));
    if (number === 4)
      tries.push(
        parent.send(asks.bookMakeUp, { studentId: parent.studentId, absenceId, lessonId }),
      );
    const answers = (await Promise.all(tries)).map(({ body }) => body!);
    expect(answers.filter(({ success }) => success)).toMatchObject([
      { result: { status: 'granted' } },
    ]);
    for (const { message } of answers.filter(({ success }) => !success))
      expect(message).toContain('已满');
    expect((await teacher.call(contract.rollCalls.get, { id: lessonId })).entries).toHaveLength(2);
  }

  await small.join();
  for (const one of rivals)
    await one.call(asks.joinWaiting, { studentId: one.studentId, classId: small.id });
  const [early, late] = rivals as [Parent, Parent];
  await early.call(asks.cancelWaiting, { studentId: early.studentId, classId: small.id });
  const { fullClasses } = await late.call(choices.bookingChoices, { studentId: late.studentId });
  expect(fullClasses).toMatchObject([{ id: small.id, turn: 1, waitingCount: 1 }]);
});

test('leave whose place has been given away is taken back only by a clerk, who is warned', async () => {
  const small = await openClass({ capacity: 1 }, { beginTime: '18:00' });
  const [parent, guest] = [await parentFor(await small.join()), await holder()];
  const lessonId = small.lesson(3);
  await leaveFrom(parent, lessonId);
  const booking = { studentId: guest.studentId, lessonId };
  const { effects } = await guest.call(asks.requestPreview, { ...booking, kind: 'bookLesson' });
  expect(effects[0]).toMatch(/^上课后扣“.+” 1 课时$/);
  await guest.call(asks.bookLesson, booking);

  const back = { studentId: parent.studentId, absenceId: (await absencesOf(parent))[0]!.id };
  const { id, status } = await parent.call(asks.cancelLeave, back);
  expect([status, (await absencesOf(parent)).length]).toEqual(['pending', 1]);
  expect((await desk1.consequences(requests.approve, { id }))[0]?.title).toContain('超过满班人数');
  await guest.call(asks.cancelBooking, booking);
  expect(await desk1.consequences(requests.approve, { id })).toEqual([]);
  expect(await absencesOf(parent)).toEqual([]);
});

test('one of two families gets a seat, and neither learns who sits where', async () => {
  const { id: seatTemplateId } = await admin.call(contract.seats.save, {
    templateName: '两座',
    schoolId: shop.campus1,
    seats: [1, 2].map((x) => ({ x, y: 1, type: 0 })),
  });
  const room = { name: '小教室', capacity: 30, schoolId: shop.campus1, seatTemplateId };
  const art = await openClass({
    classroomId: (await admin.call(contract.classrooms.add, room)).id,
  });
  const parents = [await parentFor(await art.join()), await parentFor(await art.join())];
  const seatsOf = async (one: Parent) =>
    (await one.call(choices.seatChoices, { studentId: one.studentId })).classes[0]!.seats;
  const seatId = (await seatsOf(parents[0]!))[0]!.id;
  await Promise.all(
    parents.map((one) =>
      one.send(asks.chooseSeat, { studentId: one.studentId, classId: art.id, seatId }),
    ),
  );
  const seen = await Promise.all(parents.map(async (one) => (await seatsOf(one))[0]!));
  expect(seen.toSorted((one, other) => one.state.localeCompare(other.state))).toEqual(
    ['own', 'taken'].map((state) => ({ id: seatId, x: 1, y: 1, name: '1排1座', state })),
  );
});

test('a renewal is answered by more of the same course at the till, and by nothing else', async () => {
  const { art, studentId, parent } = await member();
  const [choice] = await parent.call(choices.renewalChoices, { studentId });
  expect(choice).toMatchObject({ name: art.className, left: '还剩 12 节', isAsked: false });
  await parent.call(asks.renew, { studentId, chargeId: choice!.chargeIds[0]!, note: '再续一期' });
  await sell(await addPack({ courseIds: [shop.go.id] }), { studentId });
  expect(await seenBy(parent)).toMatchObject([{ status: 'pending' }]);
  const line = { clazzId: (await openClass()).id, lessonNumber: 2 };
  const { serialNumber } = await shop.order(studentId, [line], { payments: cash(300) });
  expect(await seenBy(parent)).toMatchObject([
    { status: 'granted', answer: `已在前台续费，单号 ${serialNumber}` },
  ]);
});

test('a phone, a name and who may collect always wait, and consent is withdrawn at once', async () => {
  await underRules({ familyDetails: 'atOnce' });
  const { id: studentId } = await shop.addStudent({
    motherName: '沈秋云',
    motherPhone: '13611112222',
    phone: '13611112222',
    address: '青禾路 88 号 3 栋 502 室',
  });
  await desk1.call(contract.checkIn.editDoorNote, {
    studentId,
    collectors: '保姆 13633334444',
    careNote: '花生过敏',
  });
  const mother = await parentFor(studentId);
  const details = await mother.call(choices.childDetails, { studentId });
  expect(JSON.stringify(details)).not.toMatch(/13611112222|13633334444|502|花生/);
  const record = () => admin.call(contract.students.get, { id: studentId });

  await mother.call(asks.editDetails, { studentId, department: '青禾小学' });
  expect(
    (await mother.refusal(asks.editDetails, { studentId, birthday: '2099-01-01' })).message,
  ).toBe('生日不能晚于今天');
  const held = [
    await mother.call(asks.editDetails, { studentId, name: '沈小满' }),
    await mother.call(asks.editContact, { studentId, phone: '13655556666' }),
    await mother.call(asks.editCollector, { studentId, collector: '舅舅', mayCollect: true }),
    await mother.call(asks.editCollector, {
      studentId,
      collector: details.collectors[0]!,
      mayCollect: false,
    }),
  ];
  expect(await record()).toMatchObject({
    department: '青禾小学',
    name: details.name,
    phone: '13611112222',
  });
  for (const { id } of held) await desk1.call(requests.approve, { id });
  expect(await record()).toMatchObject({
    name: '沈小满',
    phone: '13655556666',
    motherPhone: '13655556666',
  });
  expect(await admin.call(contract.checkIn.doorNote, { studentId })).toMatchObject({
    collectors: '舅舅',
    careNote: '花生过敏',
  });

  expect((await mother.call(asks.giveConsent, { studentId, name: '路人' })).status).toBe('pending');
  await mother.call(asks.giveConsent, { studentId, name: '沈秋云' });
  expect((await record()).consentGuardian).toBe('沈秋云');
  await mother.call(asks.withdrawConsent, { studentId });
  expect(await record()).toMatchObject({ consentGuardian: null, consentTime: null });
  expect((await seenBy(mother)).slice(0, 3).map(({ status }) => status)).toEqual([
    'granted',
    'granted',
    'withdrawn',
  ]);
});

test('requests follow a merge, lapse with archiving and go with the child’s details', async () => {
  const kept = await shop.addStudent();
  const duplicate = await shop.addStudent({ phone: kept.phone });
  const wish = {
    studentId: duplicate.id,
    collector: '邻居 顾阿婆',
    mayCollect: true,
    note: '住对门',
  };
  await (await parentFor(duplicate.id)).call(asks.editCollector, wish);
  await admin.call(contract.studentCare.merge, { keptId: kept.id, duplicateId: duplicate.id });
  const listed = async () => (await desk1.call(requests.list, { studentId: kept.id })).records;
  expect(await listed()).toMatchObject([{ status: 'pending' }]);
  await admin.call(contract.studentCare.archive, { id: kept.id });
  expect(await listed()).toMatchObject([{ status: 'lapsed', answer: '孩子的档案已归档' }]);
  await admin.call(contract.studentCare.anonymise, { id: kept.id, no: kept.no });
  for (const table of ['familyRequest', 'audit', 'auditChange'] as const)
    expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toMatch(
      /顾阿婆|住对门/,
    );
});

test('another family’s lesson, leave, charge or request is as good as absent', async () => {
  const [ours, theirs] = [await member(), await member()];
  const { id } = await leaveFrom(theirs.parent, theirs.art.lesson(1));
  await leaveFrom(theirs.parent, theirs.art.lesson(3));
  const named = {
    id,
    studentId: ours.studentId,
    lessonId: theirs.art.lesson(4),
    classId: theirs.art.id,
    seatId: id,
    absenceId: (await absencesOf(theirs.parent))[0]!.id,
    chargeId: (await shop.chargesOf(theirs.studentId))[0]!.id,
  };
  const { takeLeave, cancelLeave, bookMakeUp, cancelMakeUp, cancelBooking, chooseSeat } = asks;
  const calls = [takeLeave, cancelLeave, bookMakeUp, cancelMakeUp, cancelBooking, chooseSeat];
  for (const call of [...calls, asks.renew, asks.withdrawRequest, choices.makeUpChoices])
    expect((await ours.parent.refusal(call, named)).message).toContain('不存在');
});
