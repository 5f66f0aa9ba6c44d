import { guardians, students } from '@shared/students';
import type { Stage } from '@server/platform';

/** At each campus: a family of three with grandparents, and a cousin who shares the grandmother's phone. */
export async function growFamilies({ db, campuses, nowMs, travelTo }: Stage): Promise<void> {
  travelTo(nowMs);
  for (const { id: schoolId, desk, index } of campuses) {
    const largest = await db
      .selectFrom('student')
      .select(({ fn }) => fn.min('id').as('id'))
      .where('campusId', '=', schoolId)
      .groupBy('familyId')
      .orderBy(({ fn }) => fn.countAll(), 'desc')
      .orderBy(({ fn }) => fn.min('id'))
      .executeTakeFirstOrThrow();
    const studentId = largest.id;
    const { name, phone, motherName, motherPhone, fatherName, fatherPhone, address } = await desk(
      students.get,
      { id: studentId },
    );
    const [surname, grandmothersPhone] = [name.slice(0, 1), `1390000881${index}`];
    await desk(guardians.add, {
      studentId,
      relation: 'fathersMother',
      name: '沈桂芳',
      phone: grandmothersPhone,
    });
    await desk(guardians.add, { studentId, relation: 'fathersFather', name: `${surname}德厚` });
    await desk(students.add, {
      name: `${surname}小满`,
      phone,
      motherName,
      motherPhone,
      fatherName,
      fatherPhone,
      address,
      consentGuardian: motherName,
      siblingId: studentId,
    });
    await desk(students.add, { name: '岳听澜', phone: grandmothersPhone, remark: '外婆带来报名' });
  }
}
