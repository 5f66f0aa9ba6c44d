import { DAY_MS, MINUTE_MS, timestampOf } from '@shared/platform';
import { students } from '@shared/students';
import { offline } from '@shared/desk';
import { findRow, type Stage } from '@server/platform';

/** Yesterday the first campus's line was down for a while. A slip was voided, which the owner has confirmed. */
export async function addOutage({ db, admin, campuses, travelTo, nowMs }: Stage): Promise<void> {
  const [campus] = campuses;
  const author = await findRow(db, 'account', { username: 'desk1' });
  const [child] = campus ? (await campus.desk(students.list, { schoolId: campus.id })).records : [];
  if (!campus || !author || !child) return;
  const { id: schoolId, desk } = campus;
  const { id: studentId, name: childName } = child;
  const signature = { schoolId, secret: crypto.randomUUID(), deskName: '前台二号机' };
  const time = timestampOf(nowMs - DAY_MS);
  travelTo(nowMs - DAY_MS);
  await desk(offline.openPass, signature);

  travelTo(nowMs - DAY_MS + 20 * MINUTE_MS);
  await desk(offline.deliver, {
    ...signature,
    entryId: crypto.randomUUID(),
    authorId: author.id,
    authorName: author.realname,
    time,
    childName,
    summary: '预存',
    deed: {
      kind: 'payment',
      studentId,
      purpose: 'stored',
      amount: 500,
      dueAmount: 500,
      payMethod: 'cash',
      slipNo: 'LS4820917-001',
      voidReason: '家长改天再交',
    },
  });
  const [slip] = (await admin(offline.list, { schoolId })).records;
  await admin(offline.dismiss, { id: slip?.id ?? '', reason: '现金已当场退回' });
  await desk(offline.report, { ...signature, pendingCount: 0, pendingAmount: 0 });
  travelTo(nowMs);
}
