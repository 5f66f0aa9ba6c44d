import { addDays, DAY_MS } from '@shared/platform';
import { courses } from '@shared/curriculum';
import { classes } from '@shared/teaching';
import { Product, products } from '@shared/money';
import { bookings, checkout, oneToOne } from '@shared/desk';
import type { Stage } from '@server/platform';

const SURNAMES = ['简', '蓝', '池'];

/** At each campus: a child who books single lessons on a pack, a walk-in, and weekly piano. */
export async function addBookings(stage: Stage): Promise<void> {
  const { admin, campuses, today, nowMs, travelTo } = stage;
  travelTo(nowMs - 2 * DAY_MS);
  const piano = { title: '钢琴一对一', lessonPrice: 260, lessonCount: 20, isOneToOne: 1 };
  const { id: courseId } = await admin(courses.add, piano);
  const addPack = (name: string, price: number, courseIds: string[]): Promise<Product> =>
    admin(products.add, { kind: 'pack', name, price, units: 20, validDays: 180, courseIds });
  const pianoPack = await addPack('钢琴 20 课时包', 4800, [courseId]);
  const dropInPack = await addPack(
    '随到随学 20 课时包',
    2400,
    stage.courses.map(({ id }) => id),
  );

  for (const { id: schoolId, index, desk } of campuses) {
    travelTo(nowMs - DAY_MS);
    async function sellTo(
      name: string,
      household: number,
      line: object,
      amount: number,
    ): Promise<string> {
      const phone = `1870000${index}${household}66`;
      const motherName = `${'夏秦尤'[household]}文君`;
      const student = {
        name: `${SURNAMES[index]}${name}`,
        phone,
        motherName,
        consentGuardian: motherName,
      };
      const payments = [{ amount, payMethod: 'wechat' as const }];
      return (await desk(checkout.add, { student, lines: [line], payments })).studentId;
    }

    const open = (await desk(bookings.openLessons, { schoolId })).filter(
      ({ freePlaces, startDate }) => freePlaces > 2 && startDate > today,
    );
    const [next] = open;
    if (!next?.teacherId) continue;
    const { clazzId: classId, teacherId } = next;
    const lessonIds = open
      .flatMap(({ id, clazzId }) => (clazzId === classId ? id : []))
      .slice(0, 2);
    const holderId = await sellTo('星遥', 0, { productId: dropInPack.id }, dropInPack.price);
    await desk(bookings.add, { studentId: holderId, classId, lessonIds });
    const { lessonPrice } = await desk(classes.get, { id: classId });
    await sellTo('可欣', 1, { clazzId: classId, lessonId: next.id }, lessonPrice);

    await desk(oneToOne.add, {
      studentId: await sellTo('清和', 2, { productId: pianoPack.id }, pianoPack.price),
      courseId,
      teacherId,
      classroomId: next.classroomId,
      startDate: addDays(today, 1),
      beginTime: '12:30',
      endTime: '13:15',
      lessonNumber: 8,
    });
  }
}
