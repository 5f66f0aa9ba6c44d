import { expect, test } from 'vitest';
import { ADMIN_ROLE } from '@shared/platform';
import { contract } from '@shared/boot';
import { addStaff } from '@server/platform';
import { hashPassword } from '@shared/node/passwords';
import { startNewSchool } from '../../support/scenes/moving';
import { ApiUser } from '../../support/servers/api-user';
import { OWNER } from '../../support/servers/paying-desk';

const { moves } = contract;
const { url, owner, drop, students, charges, db } = await startNewSchool();
const named = (name: string, ...lines: string[]) => new File([lines.join('\n')], name);

test('two users work on one move, and booking it at once doubles nothing', async () => {
  const colleague = new ApiUser(url);
  const passwordHash = await hashPassword(OWNER.password);
  const { id: headOffice } = await db
    .selectFrom('department')
    .select('id')
    .where('parentId', 'is', null)
    .executeTakeFirstOrThrow();
  await addStaff(
    { db, now: '2026-09-05 09:00:00', changes: [] },
    {
      username: 'partner',
      realname: '吴校长',
      role: ADMIN_ROLE,
      post: 'a',
      passwordHash,
      departmentIds: [headOffice],
    },
  );
  await colleague.call(contract.session.login, { username: 'partner', password: OWNER.password });

  const heading = '姓名,电话,班级,剩余课时,剩余金额,储值余额';
  const move = await drop(named('一.csv', heading, '安小禾,13800000001,围棋班,10,1500,200'));
  const stale = { id: move.id, digest: (await move.survey()).digest };
  const file = named('二.csv', heading, '白思远,13800000002,书法班,4,480,0');
  expect(await colleague.call(moves.addFile, { file })).toEqual({ id: move.id });
  expect((await owner.refusal(moves.book, stale)).message).toContain('请再核对一遍');

  const order = { id: move.id, digest: (await colleague.call(moves.survey, stale)).digest };
  await Promise.all([owner, colleague].map((user) => user.send(moves.book, order)));
  const { proof } = (await colleague.call(moves.list)).find(({ id }) => id === move.id)!;
  expect(proof).toMatchObject({ differences: [], whole: { ours: { heldAmount: 2180 } } });
  expect([(await students()).length, (await charges()).length]).toEqual([2, 2]);

  await colleague.call(moves.undo, order);
  await colleague.call(moves.end, order);
  expect(await charges()).toEqual([]);
  expect((await owner.refusal(moves.book, order)).message).toContain('迁入');
});
