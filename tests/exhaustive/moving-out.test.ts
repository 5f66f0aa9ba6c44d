import { expect, test } from 'vitest';
import { dateOf } from '@shared/platform';
import { entriesIn } from '../support/files/zips';
import { balancesAt, exported, peopleAt, startNewSchool } from '../support/scenes/moving';
import { ApiUser } from '../support/servers/api-user';
import { START_MS, startEmptyServer } from '../support/servers/world';

const old = await startEmptyServer({ demo: 'small' });
const next = await startNewSchool();

test('the whole demo school moves out and in again, to the fen', async () => {
  const [admin, today] = [await ApiUser.signedIn(old.url, 'admin'), dateOf(START_MS)];
  const zip = await exported(admin);
  const entries = await entriesIn(zip);
  expect(entries.get('说明.txt')!.toString()).not.toContain('没能导出');
  expect([...entries.keys()]).toContainEqual(
    expect.stringMatching(/^仅供查阅\/考试\/.*成绩\.xlsx$/),
  );

  const { proof } = await (await next.drop(zip)).book();
  expect(proof.differences).toEqual([]);
  expect(proof.whole.ours).toEqual(proof.whole.file);
  expect(await balancesAt(next.owner, next.db)).toEqual(await balancesAt(admin, old.db));
  expect(await peopleAt(next.db, today)).toEqual(await peopleAt(old.db, today));
}, 180_000);
