import { expect, test } from 'vitest';
import { captcha } from '@shared/admin';
import { contract } from '@shared/boot';
import { startProxy } from '../../../support/outside/proxy';
import { ApiUser } from '../../../support/servers/api-user';
import { startWorld } from '../../../support/servers/world';

const { url, admin } = await startWorld();
const proxy = await startProxy(url);
const desk = new ApiUser(proxy.url, admin.token);
const answer = (result: unknown) => ({ status: 200, json: { success: true, result } });

test('a captcha is a picture, or failing that its characters', async () => {
  proxy.interfere = () => answer('data:image/png;base64,AA');
  expect(await desk.call(captcha, { key: 'k1' })).toEqual({
    key: 'k1',
    image: 'data:image/png;base64,AA',
  });
  proxy.interfere = ({ url: { pathname } }) =>
    pathname === '/sys/getCheckCode' ? answer({ key: 'k2', code: 'Zx7q' }) : undefined;
  expect(await desk.call(captcha, { key: 'k1' })).toEqual({ key: 'k2', code: 'Zx7q' });
});

test('rows gain the fields that were left out, and keep those that were sent', async () => {
  proxy.interfere = () => answer({ total: 2, records: [{ id: '1' }, { isManageable: false }] });
  expect(await desk.call(contract.users.list, {})).toEqual({
    total: 2,
    records: [{ id: '1', isManageable: true }, { isManageable: false }],
  });
});

test('an expired token is told from a fault, though both come as 500', async () => {
  proxy.interfere = () => ({ status: 500, json: { message: 'Token失效，请重新登录' } });
  expect((await desk.send(contract.session.rights)).status).toBe('expired');
  proxy.interfere = () => ({ status: 500, json: { message: '磁盘已满' } });
  expect((await desk.send(contract.session.rights)).status).toBe(500);
  expect(proxy.seen.filter((call) => call.url.href.includes(admin.token!))).toEqual([]);
});
