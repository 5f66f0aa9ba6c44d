import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { startEmptyServer } from '../../support/servers/world';

const { status, create } = contract.setup;
const [local, remote] = [await startEmptyServer(), await startEmptyServer()];
const organisation = {
  organisationName: '小树苗',
  campusName: '东湖校区',
  realname: '周校长',
  username: 'zhou',
  password: 'shumiao!8',
  confirmpassword: 'shumiao!8',
};

test('a new installation has no account until it is set up, once', async () => {
  const user = new ApiUser(local.url);
  expect(await user.call(status)).toMatchObject({
    organisationName: null,
    needsSetupCode: false,
    demoAccounts: [],
  });
  await expect(ApiUser.signedIn(local.url, 'admin')).rejects.toThrow('用户名或密码错误');

  const replies = await Promise.all([
    user.send(create, organisation),
    user.send(create, organisation),
  ]);
  expect(new Set(replies.map(({ body }) => body?.message))).toEqual(
    new Set(['机构已建立', '机构已经建立，请直接登录']),
  );
  expect(await user.call(status)).toMatchObject({ organisationName: '小树苗', demoAccounts: [] });
  expect(await user.call(contract.organisation.isHeadOffice)).toBe(true);
  expect(
    await user.call(contract.students.add, { name: '王\n小禾', phone: '13800000123' }),
  ).toMatchObject({ name: '王小禾', schoolName: '东湖校区' });
  expect(await user.call(contract.organisation.campuses)).toMatchObject([
    { departName: '东湖校区', orgCategory: '2', orgType: '2', schoolCode: '001' },
  ]);
});

test('from another computer or another site, setting up takes the code that the server printed', async () => {
  const send = async (headers: object, setupCode?: string) => {
    const body = new URLSearchParams({ ...organisation, setupCode: setupCode ?? '' });
    return (
      await fetch(remote.url + create.path, { method: 'POST', headers: { ...headers }, body })
    ).json();
  };
  const proxied = { 'x-forwarded-for': '127.0.0.2' };
  expect((await send(proxied)).message).toContain('安装码不正确');
  expect((await send({ origin: 'http://localhost:1' }, 'GUESS')).message).toContain('安装码不正确');
  expect((await send(proxied, remote.setupCode!.toLowerCase())).success).toBe(true);
});
