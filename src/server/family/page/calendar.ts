import { addDays, Code, FAMILY_LINK_CLOSED, HOUR_MS } from '@shared/platform';
import { spanOf } from '@shared/teaching';
import { CALENDAR_PATH, type familyCalendar } from '@shared/family';
import {
  familyByKey,
  organisationNameOf,
  Refusal,
  type Handlers,
  type LinkedFamily,
} from '@server/platform';
import { dueLessonsOf } from '@server/teaching';

const DAYS_KEPT = 30;
const REFRESH_SECONDS = HOUR_MS / 1000;
const PURPOSE = 'calendar';

export const calendarPathOf = ({ linkId, keyTo }: LinkedFamily): string =>
  `${CALENDAR_PATH}/${linkId}/${keyTo(PURPOSE)}/lessons.ics`;

export const calendarHandlers: Handlers<typeof familyCalendar> = {
  async feed(input, { db, today, epochMs }) {
    const family = await familyByKey(db, input, PURPOSE);
    if (!family) throw new Refusal(FAMILY_LINK_CLOSED, { code: Code.unauthenticated });

    const { default: ical } = await import('ical-generator');
    const calendar = ical({
      name: `${await organisationNameOf(db)}课表`,
      prodId: { company: 'Campus Desk', product: 'Lessons', language: 'ZH' },
      ttl: REFRESH_SECONDS,
    });
    for (const child of family.children)
      for (const lesson of await dueLessonsOf(db, child.id)) {
        if (lesson.startDate < addDays(today, -DAYS_KEPT) || lesson.mark === 'leave') continue;
        const { startMs, endMs } = spanOf(lesson);
        calendar.createEvent({
          id: `${lesson.id}-${child.id}`,
          stamp: new Date(epochMs),
          start: new Date(startMs),
          end: new Date(endMs),
          summary: `${child.name} ${lesson.clazzName}${lesson.mark === 'makeUp' ? '（补课）' : ''}`,
          location: [lesson.schoolName, lesson.classroomName].filter(Boolean).join(' '),
          description: [lesson.lessonTitle, lesson.teacherName].filter(Boolean).join('，'),
        });
      }
    return new File([calendar.toString()], 'lessons.ics', { type: 'text/calendar; charset=utf-8' });
  },
};
