import { expect, onTestFinished, test, vi } from 'vitest';
import { limits } from '@shared/platform';
import { contract } from '@shared/boot';
import { casSuccess, siteAt, startCas } from '../../support/outside/stand-ins';
import { ApiUser } from '../../support/servers/api-user';
import { startWorld } from '../../support/servers/world';

const { signIn, services, session, setup, users } = contract;
const { url, db, admin, userIds } = await startWorld();
const cas = await startCas();
const visitor = new ApiUser(url);
const service = `${url}/`;

const refusalOf = async (ticket: string, extra = {}) =>
  (await visitor.refusal(signIn.byCas, { ticket, ...extra })).message;

test('CAS is offered once it and the public address are set', async () => {
  expect(await refusalOf('ST-1')).toContain('没有开通');
  expect((await admin.refusal(services.save, cas.settings)).message).toContain('公网地址');
  expect((await visitor.call(setup.status)).signOn).toBeNull();

  await admin.call(services.save, siteAt(url));
  await admin.call(services.save, cas.settings);
  expect((await visitor.call(setup.status)).signOn).toEqual({
    loginUrl: `${cas.url}/cas/login?service=${encodeURIComponent(service)}&renew=true`,
    service,
  });
  expect(await admin.call(services.test, { service: 'cas' })).toContain('回应正常');
});

test("the last user's CAS cookie signs nobody in", async () => {
  const ticket = cas.issue('desk1', service, { isByCookie: true });
  expect(await refusalOf(ticket)).toContain('无效或已过期');
});

test.each([
  ['v2', '/cas/serviceValidate'],
  ['v3', '/cas/p3/serviceValidate'],
])('%s: a ticket opens its own account, once', async (protocol, path) => {
  await admin.call(services.save, {
    ...cas.settings,
    values: { ...cas.settings.values, protocol },
  });
  const [user, ticket] = [new ApiUser(url), cas.issue('Desk1', service)];
  expect((await user.call(signIn.byCas, { ticket })).userInfo.username).toBe('desk1');
  expect(cas.requests.at(-1)?.pathname).toBe(path);
  await user.call(session.rights);
  expect(await refusalOf(ticket)).toContain('无效或已过期');
  expect(JSON.stringify(await db.selectFrom('audit').selectAll().execute())).not.toContain(ticket);
});

test("another site's ticket is refused, however the caller names that site", async () => {
  const other = `${cas.url}/library`;
  expect(await refusalOf(cas.issue('admin', other), { service: other })).toContain('不认可');
  expect(await refusalOf(`${cas.issue('admin', other)}&service=${other}`)).toContain('无效');
});

test('a name of digits stays as it was written', async () => {
  await admin.call(users.add, { username: '007', realname: '凌零七', password: 'ling-ling-7' });
  const ticket = cas.issue('007', service);
  expect((await new ApiUser(url).call(signIn.byCas, { ticket })).userInfo.username).toBe('007');
});

test('the name must be that of an account that may sign in', async () => {
  await admin.call(users.freeze, { ids: userIds.get('desk2')!, status: 2 });
  await admin.call(users.edit, { id: userIds.get('desk3')!, expirationTime: '2026-09-04' });
  const reasons = {
    stranger: '没有对应的员工',
    // With the Kelvin sign, whose lower case is k.
    'des\u212a1': '没有对应的员工',
    desk2: '已冻结',
    desk3: '已到期',
    baiwei: '等待管理员审批',
  };
  for (const [name, reason] of Object.entries(reasons))
    expect(await refusalOf(cas.issue(name, service))).toContain(reason);
});

test.each([
  ['a DOCTYPE', `<!DOCTYPE r [<!ENTITY who "admin">]>${casSuccess('&who;')}`],
  ['two users', casSuccess('desk1</cas:user><cas:user>admin')],
  ['too much', casSuccess('admin') + ' '.repeat(limits.serviceAnswerBytes)],
  ['a web page', '<html><body>yes</body></html>'],
  ['nothing', ''],
])('an answer with %s signs nobody in', async (_name, xml) => {
  cas.next = (response) => response.end(xml);
  expect(await refusalOf('ST-1')).toContain('无法识别');
});

test('a redirect is not followed, and a lost or late answer is not asked for again', async () => {
  const before = cas.requests.length;
  cas.next = (response) => response.writeHead(302, { location: cas.url }).end();
  expect(await refusalOf('ST-1')).toContain('无法识别');
  cas.next = (response) => response.destroy();
  expect(await refusalOf('ST-2')).toContain('连不上');
  expect(cas.requests).toHaveLength(before + 2);

  const patience = vi.spyOn<{ serviceTimeoutMs: number }, 'serviceTimeoutMs'>(
    limits,
    'serviceTimeoutMs',
    'get',
  );
  onTestFinished(() => patience.mockRestore());
  patience.mockReturnValue(100);
  cas.next = () => undefined;
  expect(await refusalOf('ST-3')).toContain('没有及时回应');
});
