import { FAMILY_PATH, query, reference, text, z } from '@shared/platform';

export const CALENDAR_PATH = `${FAMILY_PATH}calendar`;

export const familyCalendar = {
  // A calendar program sends no header, so the address has a key of its own, which opens nothing else.
  feed: query(`${CALENDAR_PATH}/{linkId}/{key}/lessons.ics`, {
    summary: '家长订阅的课表',
    access: 'public',
    input: z.object({ linkId: reference('链接'), key: text('链接', 100) }),
    output: z.file(),
    download: 'attachment',
    reads: [],
  }),
};
