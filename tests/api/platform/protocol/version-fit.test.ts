import { expect, test } from 'vitest';
import {
  BROWSER_HEADER,
  MISFIT_STATUS,
  PROTOCOL_HEADER,
  PROTOCOL_LEVEL,
  TOKEN_HEADER,
  type Envelope,
} from '@shared/platform';
import { contract } from '@shared/boot';
import { startWorld } from '../../../support/servers/world';

const { url, desk1 } = await startWorld();

async function addStudent(headers: Record<string, string>) {
  const response = await fetch(url + contract.students.add.path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', [TOKEN_HEADER]: desk1.token!, ...headers },
    body: JSON.stringify({ name: '沈迁', phone: '13700000001' }),
  });
  return { status: response.status, ...((await response.json()) as Envelope) };
}

const atLevel = (step: number) => ({ [PROTOCOL_HEADER]: String(PROTOCOL_LEVEL + step) });

test.each([
  [atLevel(-1), '这台电脑上的程序太旧'],
  [atLevel(1), '请先更新那一边'],
  [{ ...atLevel(-1), [BROWSER_HEADER]: '1' }, '请刷新这个页面'],
])('a client with %j is told “%s”, and changes nothing', async (headers, advice) => {
  expect(await addStudent(headers)).toMatchObject({
    status: MISFIT_STATUS,
    message: expect.stringContaining(advice),
  });
  expect((await desk1.call(contract.students.list, {})).total).toBe(0);
});

test('a client of another make, which states no level, is served', async () => {
  expect(await addStudent({})).toMatchObject({ success: true });
  expect(await desk1.call(contract.setup.health)).toMatchObject({ protocolLevel: PROTOCOL_LEVEL });
});
