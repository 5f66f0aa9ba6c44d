import { HOUR_MS } from '@shared/platform';
import { familyAsks, familyChoices, familyLinks, familyRequests } from '@shared/family';
import type { Stage } from '@server/platform';
import { places } from '@server/teaching';

/** At each campus: a renewal and a new collector that wait for the desk, and a correction that it has made. */
export async function addRequests(stage: Stage): Promise<void> {
  const { db, admin, campuses, nowMs, today, openLink, travelTo } = stage;
  travelTo(nowMs - HOUR_MS);
  for (const { id: campusId, desk } of campuses) {
    const children = await places(db)
      .innerJoin('student', 'student.id', 'enrolment.studentId')
      .innerJoin('class', 'class.id', 'enrolment.classId')
      .select('student.id')
      .distinct()
      .where('student.campusId', '=', campusId)
      .where('class.campusId', '=', campusId)
      .where('class.endDate', '>=', today)
      .orderBy('student.id', 'desc')
      .limit(3)
      .execute();
    for (const [turn, { id: studentId }] of children.entries()) {
      const parent = openLink((await admin(familyLinks.make, { studentId })).localUrl);
      if (turn === 0) {
        const { id } = await parent(familyAsks.editDetails, {
          studentId,
          department: '育才实验小学',
        });
        await desk(familyRequests.approve, { id, answer: '已经改好了' });
      } else if (turn === 1) {
        await parent(familyAsks.editCollector, {
          studentId,
          collector: '小姨 林晓月',
          mayCollect: true,
        });
      } else {
        const chargeId = (await parent(familyChoices.renewalChoices, { studentId }))[0]
          ?.chargeIds[0];
        const note = '想再续一期，晚上七点以后方便接电话';
        if (chargeId) await parent(familyAsks.renew, { studentId, chargeId, note });
      }
    }
  }
  travelTo(nowMs);
}
