import { expect, test } from 'vitest';
import { placesOf } from '@shared/rules/exam-rooms';

test('each campus fills its own rooms, one after another', () => {
  const candidates = ['东', '东', '西', '东'].map((schoolId, at) => ({ id: `${at}`, schoolId }));
  expect([...placesOf(candidates, 2).values()]).toEqual([
    { room: 1, seat: 1 },
    { room: 1, seat: 2 },
    { room: 1, seat: 1 },
    { room: 2, seat: 1 },
  ]);
});
