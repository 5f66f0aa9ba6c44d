import { DAY_MS, type InputOf } from '@shared/platform';
import { announcements } from '@shared/admin';
import type { Stage } from '@server/platform';

type Written = InputOf<typeof announcements.add> & { daysAgo: number; isDraft?: boolean };

const written = (campusId: string): Written[] => [
  {
    daysAgo: 9,
    titile: '建档时请确认监护人同意',
    msgContent:
      '<p>未满 14 周岁的学员，建档前须征得监护人同意，并填上其姓名。</p><p>名单里标着“待补签”的，请在家长下次到校时补上。</p>',
    msgType: 'ALL',
    priority: 'M',
  },
  {
    daysAgo: 4,
    titile: '周六上午消防演练',
    msgContent:
      '<h3>时间</h3><p>本周六 <strong>10:30</strong>，约 15 分钟。</p><h3>分工</h3><ol><li>任课教师带本班学员从东侧楼梯下楼</li><li>前台带上当天的名单，在门前广场清点人数</li></ol>',
    msgType: 'CAMPUS',
    schoolIds: campusId,
    priority: 'H',
  },
  {
    daysAgo: 2,
    titile: '离开座位请锁屏',
    msgContent: '<p>收费记在当前登录的人名下。离开座位或换班时，请按 Ctrl+L（Mac 上是 ⌘+L）。</p>',
    msgType: 'ALL',
    msgCategory: '2',
  },
  {
    daysAgo: 1,
    isDraft: true,
    titile: '下一期续费优惠办法',
    msgContent: '<p>结课前两周内续费的学员，学费减 100 元。优惠原因请填“续费”。</p>',
    msgType: 'ALL',
  },
];

export async function addAnnouncements({ admin, campuses, nowMs, travelTo }: Stage): Promise<void> {
  for (const { daysAgo, isDraft, ...fields } of written(campuses[0]?.id ?? '')) {
    travelTo(nowMs - daysAgo * DAY_MS);
    const { id } = await admin(announcements.add, fields);
    if (!isDraft) await admin(announcements.release, { id });
  }
}
