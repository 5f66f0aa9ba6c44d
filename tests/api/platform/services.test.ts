import { beforeEach, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { publicAddressOf } from '@server/admin';
import { siteAt, startSms } from '../../support/outside/stand-ins';
import { startWorld } from '../../support/servers/world';

const { services, setup, users, roles } = contract;
const { url, db, as, admin, userIds } = await startWorld();
const [sms, elsewhere] = [await startSms(), await startSms()];
const { values, secrets } = sms.settings;
const trial = { service: 'sms', phone: '13800000123' } as const;

const smsState = async () =>
  (await admin.call(services.list)).find(({ service }) => service === 'sms')!;
const trialFault = async () => (await admin.refusal(services.test, trial)).message;

beforeEach(() => admin.call(services.save, sms.settings));

test('secrets are kept through an edit, and never come back or reach the log', async () => {
  await admin.call(services.save, { ...sms.settings, secrets: { accessKeySecret: ' ' } });
  expect(await admin.call(services.test, trial)).toContain('已受理');
  expect(sms.sent).toHaveLength(1);
  expect(await smsState()).toMatchObject({ values, secretsSet: Object.keys(secrets) });

  const visible = JSON.stringify([
    await admin.call(services.list),
    await admin.call(setup.status),
    await db.selectFrom('audit').selectAll().execute(),
    await db.selectFrom('auditChange').selectAll().execute(),
  ]);
  expect(visible).toContain('短信签名：禾光艺术');
  for (const secret of Object.values(secrets)) expect(visible).not.toContain(secret);
});

test('a new address needs every secret typed again', async () => {
  const moved = { ...sms.settings, values: { ...values, endpoint: elsewhere.url } };
  const { accessKeyId } = secrets;
  expect(await admin.refusal(services.save, { ...moved, secrets: { accessKeyId } })).toMatchObject({
    field: 'secrets.accessKeySecret',
    message: '接口地址已更改，请重新输入 AccessKey Secret',
  });
  await admin.call(services.test, trial);
  expect(elsewhere.requests).toEqual([]);

  await admin.call(services.save, moved);
  await admin.call(services.test, trial);
  expect(elsewhere.sent).toHaveLength(1);
});

test.each([
  ['values.endpoint', { values: { ...values, endpoint: 'ftp://127.0.0.1' } }],
  ['values.endpoint', { values: { ...values, endpoint: '' } }],
  ['values.signName', { values: { ...values, signName: 7 } }],
  ['secrets.accessKeyId', { secrets: { accessKeyId: 'x'.repeat(201) } }],
])('a bad %s is refused at its field (%#)', async (field, changes) => {
  expect(await admin.refusal(services.save, { ...sms.settings, ...changes })).toMatchObject({
    field,
    message: expect.stringMatching(/\p{Script=Han}/u),
  });
});

test('a stale edit is refused; a service can be tested while off, but not once cleared', async () => {
  const { version } = await smsState();
  await admin.call(services.save, { ...sms.settings, version, isEnabled: false });
  expect((await admin.refusal(services.save, { ...sms.settings, version })).message).toContain(
    '修改',
  );
  expect((await admin.call(setup.status)).hasSms).toBe(false);
  await admin.call(services.test, trial);

  await admin.call(services.clear, trial);
  expect(await smsState()).toMatchObject({ version: null, values: {}, secretsSet: [] });
  expect(await trialFault()).toContain('还没有设置');
});

test('a wrong secret fails the signature', async () => {
  await admin.call(services.save, { ...sms.settings, secrets: { accessKeySecret: 'other' } });
  expect(await trialFault()).toContain('AccessKey 不正确');
});

test.each([
  ['{"Code":"isv.BUSINESS_LIMIT_CONTROL"}', '短信太多'],
  ['{"Code":"isv.AMOUNT_NOT_ENOUGH"}', '余额不足'],
  ['{"Code":"isp.SYSTEM_ERROR"}', '暂时出错'],
  ['{"Code":"isv.SOMETHING_NEW"}', '请把 isv.SOMETHING_NEW 告诉管理员'],
  ['{}', '无法识别'],
  ['<html></html>', '无法识别'],
  [undefined, '没有回应'],
])('the answer %s is explained, and nothing is resent', async (answer, explanation) => {
  const before = sms.requests.length;
  sms.next = (response) => (answer ? response.end(answer) : response.destroy());
  expect(await trialFault()).toContain(explanation);
  expect(sms.requests).toHaveLength(before + 1);
});

test('the public address is tidied, and its test wants an answer from this product', async () => {
  await admin.call(services.save, siteAt(sms.url));
  expect((await admin.refusal(services.test, { service: 'site' })).message).toContain('无法识别');
  await admin.call(services.save, siteAt(` ${url}/ `));
  expect(await publicAddressOf(db)).toBe(url);
  expect(await admin.call(services.test, { service: 'site' })).toContain('得到了校区前台的回应');
});

test('the permission alone cannot redirect sign-in, which would be a way to become anyone', async () => {
  const role = await admin.call(roles.add, { roleName: '运维', roleCode: 'operator' });
  await db
    .insertInto('rolePermission')
    .values({ roleId: role.id, permissionId: 'menu:services' })
    .execute();
  const id = userIds.get('desk1')!;
  await admin.call(users.edit, { id, selectedroles: role.id });
  const operator = await as('desk1');
  expect((await operator.refusal(services.list)).code).toBe(510);

  const [headOffice] = await admin.call(contract.departments.tree);
  await admin.call(users.edit, { id, selecteddeparts: headOffice!.id });
  await operator.call(services.save, { service: 'registration', isEnabled: true });
  expect((await operator.refusal(services.save, sms.settings)).message).toContain('总部管理员');
});
