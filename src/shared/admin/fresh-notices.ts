import type { Notice, Unread } from './announcements';

/** The latest release time that has been alerted, and the announcements of that second. */
export interface AlertMark {
  sendTime: string;
  ids: string[];
}

export const unreadCountOf = (unread: Unread): number => unread.anntMsgTotal + unread.sysMsgTotal;

/** By time rather than by id, since reading a new notice brings an older one into the five shown. */
export function freshNotices(
  unread: Unread,
  mark: AlertMark = { sendTime: '', ids: [] },
): { fresh: Notice[]; mark: AlertMark } {
  const timeOf = ({ sendTime }: Notice): string => sendTime ?? '';
  const fresh = [...unread.anntMsgList, ...unread.sysMsgList].filter((notice) =>
    timeOf(notice) === mark.sendTime
      ? !mark.ids.includes(notice.id)
      : timeOf(notice) > mark.sendTime,
  );
  const sendTime = fresh.map(timeOf).toSorted().at(-1) ?? mark.sendTime;
  const ids = fresh.filter((notice) => timeOf(notice) === sendTime).map(({ id }) => id);
  return {
    fresh,
    mark: { sendTime, ids: sendTime === mark.sendTime ? [...mark.ids, ...ids] : ids },
  };
}
