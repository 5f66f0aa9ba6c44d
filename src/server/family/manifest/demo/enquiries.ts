import { HOUR_MS } from '@shared/platform';
import { students } from '@shared/students';
import { enquiryCodes, enquiryForm } from '@shared/family';
import type { Stage } from '@server/platform';

const CALLERS = [
  { name: '苗小禾', guardian: '苗雨', phone: '13900001701', note: '孩子六岁，周末上午方便' },
  { name: '池一诺', guardian: '池远', phone: '13900001702', note: '下午五点以后可以接电话' },
];

/** Each campus has a poster and a family that refers. Two people have just scanned the first campus's. */
export async function addEnquiries({ campuses, openLink, travelTo, nowMs }: Stage): Promise<void> {
  for (const { id: schoolId, desk, index } of campuses) {
    travelTo(nowMs - HOUR_MS);
    const [referrer] = (await desk(students.list, { schoolId, pageSize: 1 })).records;
    const sources = [{ channel: '门口海报' }, ...(referrer ? [{ studentId: referrer.id }] : [])];
    for (const [at, source] of sources.entries()) {
      const { localUrl } = await desk(enquiryCodes.add, { schoolId, ...source });
      const caller = index === 0 && CALLERS[at];
      if (!caller) continue;
      const [visitor, code] = [openLink(localUrl), new URL(localUrl).hash.slice(1)];
      const [interestCourse] = (await visitor(enquiryForm.form, { code })).courseNames;
      await visitor(enquiryForm.send, { ...caller, code, interestCourse, consents: true });
    }
  }
  travelTo(nowMs);
}
