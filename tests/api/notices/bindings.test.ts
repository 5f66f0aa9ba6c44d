import { beforeEach, expect, test } from 'vitest';
import { FAMILY_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { bindPlainly, startWechat } from '../../support/outside/wechat';
import { said } from '../../support/scenes/families';
import { ApiUser } from '../../support/servers/api-user';
import { tablesHolding } from '../../support/servers/search-tables';
import { startWorld } from '../../support/servers/world';

const { notices, students, enrolments, wechat: binding } = contract;
const { url, db, outbox, clock, admin, desk1, desk2, campus2, addClass, addStudent } =
  await startWorld();
const wechat = await startWechat(() => clock.now);
await wechat.switchOn(admin, url);

beforeEach(async () => {
  await db.deleteFrom('message').execute();
  wechat.delivered = [];
});

const secretIn = (text = '') => /#([\w-]{32})/.exec(text)?.[1];
const bindingsOf = async ({ id }: { id: string }) =>
  (await admin.call(binding.bindings, { studentId: id })).bindings;
const namesBehind = async (text?: string) => {
  const holder = new ApiUser(url, undefined, { [FAMILY_HEADER]: secretIn(text)! });
  return (await holder.call(contract.familyHome.home)).children.map(({ name }) => name);
};

let families = 0;
async function family() {
  const phone = `1395550${++families}091`;
  const parents = { phone, motherName: '林晚晴', motherPhone: phone, fatherName: '江远山' };
  const child = await addStudent({ name: '江一舟', ...parents });
  const own = await addClass();
  await desk1.call(enrolments.signUpWithoutSeat, { classId: own.id, studentIds: child.id });
  const { guardians } = await desk1.call(binding.bindings, { studentId: child.id });
  async function bind(openid: string, by = desk1, guardianId?: string) {
    await by.call(binding.createCode, { studentId: child.id, guardianId });
    return wechat.scan(url, openid);
  }
  return {
    child,
    bind,
    fatherId: guardians.find(({ label }) => label === '父亲江远山')!.id,
    notice: { classId: own.id },
    addDuplicate: () => addStudent({ name: child.name, ...parents }),
    addSibling: async (by = desk1, name = '江二帆') => {
      const sibling = await addStudent({ name }, by);
      await admin.call(contract.families.join, { studentId: child.id, siblingId: sibling.id });
      return sibling;
    },
  };
}

test('a binding gives each guardian their own link, in the reply and in each notice, and stores it nowhere', async () => {
  const { child, bind, fatherId, notice } = await family();
  const [hers, his] = [await bind('mother'), await bind('father', desk1, fatherId)];
  expect(await namesBehind(hers)).toEqual(['江一舟']);
  expect(secretIn(his)).not.toBe(secretIn(hers));
  expect(await wechat.scan(url, 'father')).toBe(his);
  expect(await wechat.scan(url, 'stranger')).toContain('已经用过或过期');
  await bind('mother');

  await desk1.call(notices.classBegin, notice);
  await outbox.flush();
  expect(wechat.delivered.map((sent) => `${sent.touser} ${sent.url}`).toSorted()).toEqual([
    `father ${url}/family/#${secretIn(his)}/lessons/${child.id}`,
    `mother ${url}/family/#${secretIn(hers)}/lessons/${child.id}`,
  ]);
  const { records } = await desk1.call(notices.list, {});
  expect(records.map(({ recipient }) => recipient!).toSorted()).toEqual([
    '母亲林晚晴',
    '父亲江远山',
  ]);
  expect(await tablesHolding(db, secretIn(hers)!, secretIn(his)!)).toEqual([]);
});

test('a binding covers what its link covers: a later sibling, but none beyond the clerk who made it', async () => {
  const { bind, addSibling } = await family();
  await bind('early');
  const elsewhere = await addSibling(desk2);
  const welcome = await bind('late');
  expect(welcome).not.toContain('江二帆');
  expect(await namesBehind(welcome)).toEqual(['江一舟']);
  expect(await bindingsOf(elsewhere)).toHaveLength(1);
  expect(await desk2.call(students.get, elsewhere)).toMatchObject({ openid: 'early', isWx: 1 });

  await admin.call(contract.families.leave, { studentId: elsewhere.id });
  expect(await bindingsOf(elsewhere)).toEqual([]);
});

test('a binding has no link if it names no guardian, or its clerk may not show one', async () => {
  const { child, bind, notice } = await family();
  await bindPlainly(db, child.id, 'visitor');
  await desk1.call(notices.classBegin, notice);
  await outbox.flush();
  expect(wechat.delivered.map((sent) => sent.url)).toEqual([undefined]);

  const { id: classId } = await addClass({ schoolId: campus2 });
  await admin.call(enrolments.signUpWithoutSeat, { classId, studentIds: child.id });
  expect(await bind('visitor', desk2)).toBe('绑定成功，您会在这里收到江一舟的通知。');
  await bind('visitor');
  expect(await bindingsOf(child)).toMatchObject([{ hasLink: true }]);
});

test('a binding is ended by a clerk for the children in their reach only', async () => {
  const { child, bind, addSibling } = await family();
  const [near, far] = [await addSibling(), await addSibling(desk2, '江三桨')];
  await bind('mother', admin);
  const input = { studentId: child.id, bindingId: (await bindingsOf(child))[0]!.id };
  expect(await desk1.consequences(binding.unbind, input)).toMatchObject([
    { affected: [{ text: '江一舟' }, { text: '江二帆' }] },
  ]);
  await desk1.call(binding.unbind, input);
  expect([await bindingsOf(near), await bindingsOf(far)]).toMatchObject([[], [{ hasLink: false }]]);
});

test.each([
  ['link', contract.familyLinks.revoke],
  ['guardian', contract.guardians.remove],
])(
  'a binding goes with its %s, as do a code not yet scanned and a notice not yet sent',
  async (_what, ending) => {
    const { child, bind, fatherId: id, notice } = await family();
    await bind('father', desk1, id);
    await desk1.call(binding.createCode, { studentId: child.id, guardianId: id });
    wechat.mishaps = [45_011];
    await desk1.call(notices.classBegin, notice);
    await outbox.flush();
    const input = { id, studentId: child.id, guardianId: id };
    expect(said(await desk1.consequences(ending, input))).toContainEqual([
      '父亲江远山的微信：不再收到江一舟的通知',
    ]);
    await desk1.call(ending, input);
    clock.now += 10_000;
    await outbox.flush();
    expect(wechat.delivered).toEqual([]);
    expect((await desk1.call(notices.list, {})).records).toMatchObject([
      { reason: '家长的微信已解绑' },
    ]);
    expect(await wechat.scan(url, 'father')).toContain('已经用过或过期');
  },
);

test('a binding outlives a merge, with its link', async () => {
  const { child, bind, addDuplicate } = await family();
  const duplicate = await addDuplicate();
  await bind('first');
  await desk1.call(binding.createCode, { studentId: duplicate.id });
  const welcome = await wechat.scan(url, 'second');
  await admin.call(contract.studentCare.merge, { keptId: child.id, duplicateId: duplicate.id });
  expect(await bindingsOf(child)).toMatchObject([{ hasLink: true }, { hasLink: true }]);
  expect(await namesBehind(welcome)).toEqual(['江一舟']);
});
