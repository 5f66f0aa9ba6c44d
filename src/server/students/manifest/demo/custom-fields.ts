import { customFields, students } from '@shared/students';
import type { Stage } from '@server/platform';

const SIZES = ['120', '130', '140', '150'];

export async function addCustomFields({
  admin,
  campuses,
  chance,
  nowMs,
  travelTo,
}: Stage): Promise<void> {
  travelTo(nowMs);
  const choices = SIZES.map((text) => ({ text }));
  await admin(customFields.add, { owner: 'student', title: '校服尺码', kind: 'choice', choices });
  for (const owner of ['student', 'lead'] as const)
    await admin(customFields.add, { owner, title: '学习基础', kind: 'text' });

  for (const { id: schoolId, desk } of campuses) {
    for (const { id } of (await desk(students.list, { schoolId, pageSize: 4 })).records) {
      const custom = {
        校服尺码: chance.pick(SIZES),
        学习基础: chance.pick(['零基础', '学过一年']),
      };
      await desk(students.edit, { id, custom });
    }
  }
}
