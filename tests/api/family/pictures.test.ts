import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startSchool } from '../../support/scenes/attendance';

const { familyPictures, families, refunds } = contract;
const { admin, desk1, desk2, teacher, openClass, addStudent, chargesOf, dayOf } =
  await startSchool();

const art = await openClass();
const studentId = await art.join({ practicalAmount: 1000, remark: '家长爱讲价' });
const elsewhere = await addStudent({ name: '江二帆' }, desk2);
await admin.call(families.join, { studentId, siblingId: elsewhere.id });
for (const number of [1, 2]) await art.call(number);
await art.call(2, { [studentId]: 'leave' });

test("a statement has the desk's figures after corrections, and no note of staff's", async () => {
  const statement = await desk1.call(familyPictures.statement, { studentId });
  expect(statement).toMatchObject({
    campusNames: ['梧桐路校区'],
    children: [
      {
        charges: [{ residueLessonNumber: 11, residueAmount: 850 }],
        arrearsAmount: 800,
        uses: [{ day: dayOf(1), lessonNumber: 1 }],
        payments: [{ day: dayOf(1), amount: 1000 }],
      },
    ],
  });
  expect(JSON.stringify(statement)).not.toContain('爱讲价');

  await desk1.call(refunds.add, { chargeId: (await chargesOf(studentId))[0]!.id, reason: '搬家' });
  const { children } = await desk1.call(familyPictures.statement, { studentId });
  expect(children[0]!.payments.map(({ amount }) => amount)).toEqual([-850, 1000]);
});

test('a sibling at another campus is left to head office, and money to those who may see it', async () => {
  for (const picture of [familyPictures.statement, familyPictures.timetable]) {
    expect((await desk1.call(picture, { studentId })).children).toHaveLength(1);
    expect((await admin.call(picture, { studentId })).children).toHaveLength(2);
  }
  expect((await teacher.refusal(familyPictures.statement, { studentId })).message).toContain(
    '权限',
  );
});
