import { beforeEach, describe, expect, test } from 'vitest';
import { TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { Outbox } from '@server/notices';
import { templateDataOf } from '@server/notices/sending/template-fields';
import type { Facts } from '@server/notices/sending/wording';
import { decrypt, isSigned } from '@server/notices/wechat/cipher';
import { bindPlainly, sign, startWechat } from '../../support/outside/wechat';
import { listen } from '../../support/servers/push-listener';
import { startWorld } from '../../support/servers/world';

const { notices, students, enrolments, services, wechat: binding } = contract;
const {
  url,
  db,
  database,
  installation,
  outbox,
  clock,
  as,
  admin,
  userIds,
  desk1,
  addClass,
  addStudent,
  addLesson,
} = await startWorld();
const wechat = await startWechat(() => clock.now);

const target = await addClass({
  className: `${'长'.repeat(18)}𠮷的班级`,
  goCourseBeginTime: '09:00',
  goCourseEndTime: '10:30',
});
const [bound, unbound] = [
  await addStudent({ name: '王小禾' }),
  await addStudent({ name: '赵小麦' }),
];
await desk1.call(enrolments.signUpWithoutSeat, {
  classId: target.id,
  studentIds: `${bound.id},${unbound.id}`,
});
const toBound = { classId: target.id, studentId: bound.id };

const openidOf = async ({ id }: { id: string }) => (await desk1.call(students.get, { id })).openid;
const results = async () =>
  (await desk1.call(notices.list, {})).records.map(({ status, reason }) => [status, reason]);

async function scan(student: { id: string }, openid: string, Event = 'SCAN') {
  await desk1.call(binding.createCode, { studentId: student.id });
  const EventKey = (Event === 'SCAN' ? '' : 'qrscene_') + wechat.scenes.at(-1);
  expect(await wechat.tell(url, { FromUserName: openid, Event, EventKey })).toContain('<Encrypt>');
  return EventKey;
}

async function pass(seconds: number) {
  await outbox.flush();
  clock.now += seconds * 1000;
  await outbox.flush();
}

beforeEach(async () => {
  await outbox.flush();
  await db.deleteFrom('message').execute();
  await db.deleteFrom('wechatBinding').execute();
  await bindPlainly(db, bound.id);
  Object.assign(wechat, { delivered: [], mishaps: [], tries: 0 });
  await wechat.switchOn(admin, url);
});

test("signatures and the cipher agree with WeChat's published examples", () => {
  expect(
    isSigned('f464b24fc39322e44b38aa78f5edd27bd1441696', 'AAAAA', '1714036504', '1514711492'),
  ).toBe(true);
  const sealed =
    'ELGduP2YcVatjqIS+eZbp80MNLoAUWvzzyJxgGzxZO/5sAvd070Bs6qrLARC9nVHm48Y4hyRbtzve1L32tmxSQ==';
  expect(decrypt(sealed, 'A'.repeat(43), 'wxba5fad812f8e6fb9')).toBe('{"demo_resp":"good luck"}');
  expect(decrypt(sealed, 'A'.repeat(43), 'another')).toBeUndefined();
});

test('unconfigured, it says so, pretends nothing and offers the words', async () => {
  await admin.call(services.clear, { service: 'wechat' });
  expect((await desk1.refusal(binding.createCode, toBound)).message).toContain('还没有开通');
  expect(await desk1.call(notices.classBeginToStudent, toBound)).toBe(false);
  expect((await desk1.call(notices.list, {})).records).toMatchObject([
    {
      status: 'unsent',
      reason: '本机构没有开通微信通知',
      text: `王小禾家长您好：${target.className}将于2026年9月12日 09:00开班，地点是梧桐路校区。`,
    },
  ]);
});

test('the test button reports what WeChat says of the keys', async () => {
  expect(await admin.call(services.test, { service: 'wechat' })).toMatch(
    /微信接受了.*只回调 80.*443/,
  );
  const values = { publicUrl: 'https://desk.example.test:443' };
  await admin.call(services.save, { service: 'site', isEnabled: true, values });
  expect(await admin.call(services.test, { service: 'wechat' })).not.toContain('端口');
  await wechat.switchOn(admin, url, { appId: 'mistyped' });
  expect((await admin.refusal(services.test, { service: 'wechat' })).message).toMatch(
    /AppID.*40013 invalid appid/,
  );
});

describe('the callback', () => {
  test('answers the set-up check, and nothing that is not signed', async () => {
    const check = async (signature: string) =>
      (
        await fetch(`${url}/wx/callback?timestamp=1&nonce=2&echostr=hello&signature=${signature}`)
      ).text();
    expect([await check(sign('1', '2')), await check('00')]).toEqual(['hello', '拒绝访问']);
    expect(
      await wechat.tell(url, { FromUserName: 'parent', Event: 'unsubscribe' }, sign('1', '2')),
    ).toBe('拒绝访问');
    expect(await openidOf(bound)).toBe('parent');
  });

  test('binds by a code that works once, for several children, until the parent unfollows', async () => {
    const EventKey = await scan(unbound, 'parent', 'subscribe');
    await wechat.tell(url, { FromUserName: 'stranger', Event: 'subscribe', EventKey });
    expect(await openidOf(unbound)).toBe('parent');

    const unfollow = { FromUserName: 'parent', Event: 'unsubscribe' };
    await wechat.tell(url, unfollow);
    expect([await openidOf(bound), await openidOf(unbound)]).toEqual([null, null]);
    await scan(bound, 'parent');
    await wechat.tell(url, unfollow);
    expect(await openidOf(bound)).toBe('parent');
    expect((await admin.call(contract.audit.list, {})).records[0]).toMatchObject({
      summary: '家长扫码绑定',
      subject: '学员 王小禾',
    });
  });
});

test('a notice reaches those who are bound, fitted to the template, and its delivery is shown', async () => {
  expect(await desk1.call(notices.classBegin, { classId: target.id })).toBe(true);
  await outbox.flush();
  expect(await results()).toEqual([
    ['sent', null],
    ['unsent', '家长没有绑定微信'],
  ]);
  expect(wechat.delivered).toMatchObject([
    {
      touser: 'parent',
      template_id: 'classBegin-id',
      data: { thing2: { value: `${'长'.repeat(18)}…` }, time3: { value: '2026年9月12日 09:00' } },
    },
  ]);
  await wechat.tell(url, {
    FromUserName: 'parent',
    Event: 'TEMPLATESENDJOBFINISH',
    MsgID: wechat.idOf(wechat.delivered[0]!),
    Status: 'success',
  });
  expect((await results())[0]).toEqual(['delivered', null]);
});

test('each field is formed by its type, and a type that cannot hold its fact is refused', async () => {
  const facts: Facts = ['Anna Maria Lindqvist', '🎨三年级2班\n（周六）', '2026年9月5日 09:00', 'A'];
  const formed = (fields: string) =>
    Object.values(templateDataOf(facts, fields)).map(({ value }) => value);
  expect(formed('name1,name2,date3,thing4')).toEqual([
    facts[0],
    '三年级二班 (周六)',
    facts[2],
    'A',
  ]);
  expect(formed('phrase1,phrase2,character_string3,-')).toEqual([
    '您的孩子',
    '三年级二班',
    '2026-09-05 09:00',
  ]);
  expect(formed('letter1,character_string2,-,-')).toEqual([
    'AnnaMariaLindqvist',
    'sannianji2ban (zhouliu)',
  ]);

  await wechat.switchOn(admin, url, {
    classBeginFields: 'letter1,phrase2,character_string3,name4',
  });
  await desk1.call(notices.classBeginToStudent, toBound);
  await outbox.flush();
  expect(await results()).toEqual([['sent', null]]);
  for (const classBeginFields of ['thing1,number2,time3,-', 'time1,-,-,-', '-,-,phrase3,-'])
    await expect(wechat.switchOn(admin, url, { classBeginFields })).rejects.toThrow('类型');
});

test("WeChat's own words for a refusal are kept for whoever sets it up", async () => {
  await wechat.switchOn(admin, url, { classBeginFields: 'thing1,unheard_of2,-,-' });
  await desk1.call(notices.classBeginToStudent, toBound);
  await outbox.flush();
  expect((await admin.call(notices.list, {})).records).toMatchObject([
    { status: 'failed', wechatError: '47003 argument invalid! data.unheard_of2.value invalid' },
  ]);
  expect((await desk1.call(notices.list, {})).records).toMatchObject([{ wechatError: null }]);
});

test("a lesson's notice has its own time, and a teacher sees only what they sent", async () => {
  const other = await addClass();
  await desk1.call(enrolments.signUpWithoutSeat, { classId: other.id, studentIds: bound.id });
  const [past, coming] = [
    await addLesson(other, 1, '2026-09-01'),
    await addLesson(other, 2, '2026-10-01', { beginTime: '15:01' }),
  ];
  const teacher = await as('teacher1');
  expect(
    (await teacher.refusal(notices.lessonBegin, { classId: other.id, lessonId: past })).message,
  ).toBe('这节课已经上过了');
  await teacher.call(notices.lessonBegin, { classId: other.id, lessonId: coming });
  await desk1.call(notices.classChange, { classId: other.id });
  await outbox.flush();
  expect(wechat.delivered.map(({ data }) => data['time3']!.value)).toEqual([
    '2026年10月1日 15:01',
    '2026年10月1日 15:01',
  ]);
  expect((await teacher.call(notices.list, {})).records).toMatchObject([{ kind: 'lessonBegin' }]);
});

test('a retry, a double click and a second process all send once', async () => {
  const second = new Outbox(database, installation.dataDir, installation.clockWatch, (error) =>
    expect.unreachable(String(error)),
  );
  second.start();
  const inputs = [{ ...toBound, batchId: 'one' }, { ...toBound, batchId: 'one' }, toBound];
  await Promise.all(
    inputs.map((input) =>
      desk1.call(notices.classBeginToStudent, input).then(() => second.flush()),
    ),
  );
  await Promise.all([outbox.flush(), second.stop()]);
  expect([wechat.tries, (await results()).length]).toEqual([1, 2]);
});

describe('when WeChat fails', () => {
  async function sendThrough(...mishaps: typeof wechat.mishaps) {
    wechat.mishaps = mishaps;
    await desk1.call(notices.classBeginToStudent, toBound);
    await outbox.flush();
  }

  test('a busy, limited or silent WeChat is tried again, and the parent hears once', async () => {
    await sendThrough(-1, 45_011, 'lost');
    expect(await results()).toEqual([['pending', '微信系统繁忙']]);
    for (const seconds of [5, 10, 20]) await pass(seconds);
    expect([await results(), wechat.tries, wechat.delivered.length]).toEqual([
      [['sent', null]],
      4,
      1,
    ]);
  });

  test('a revoked token is fetched anew at once', async () => {
    await desk1.call(binding.createCode, toBound);
    wechat.token = 'token-2';
    await sendThrough();
    expect(await results()).toEqual([['sent', null]]);
  });

  test('a message in doubt is not sent again once WeChat would have forgotten it', async () => {
    await sendThrough('lost');
    await pass(600);
    expect([(await results())[0]![0], wechat.tries]).toEqual(['unknown', 1]);
  });

  test('the daily cap holds a message, which a restarted server then sends', async () => {
    await sendThrough(45_009);
    await pass(300);
    expect(await results()).toEqual([['pending', '今天的微信发送额度已用完']]);
    await outbox.stop();
    clock.now += 3_600_000;
    const restarted = new Outbox(database, installation.dataDir, installation.clockWatch, (error) =>
      expect.unreachable(String(error)),
    );
    restarted.start();
    await restarted.flush();
    await restarted.stop();
    outbox.start();
    expect(await results()).toEqual([['sent', null]]);
  });

  test('open desks hear of a parent who turns out to have unfollowed', async () => {
    const headers = { [TOKEN_HEADER]: admin.token! };
    const desk = await listen(url, userIds.get('admin')!, headers, { wantsChanges: true });
    await sendThrough(43_004);
    const topics = () => desk.frames.flatMap((frame) => frame.topics ?? []);
    await expect.poll(topics, { timeout: 20_000 }).toContain('student');
  });

  test.each([
    [43_101, '拒收', 'parent'],
    [40_037, '模板 ID', 'parent'],
    [43_004, '不再关注', null],
  ])('error %i is final', async (code, words, openid) => {
    await sendThrough(code);
    await pass(600);
    expect([await results(), wechat.tries, await openidOf(bound)]).toEqual([
      [['failed', expect.stringContaining(words)]],
      1,
      openid,
    ]);
  });
});
