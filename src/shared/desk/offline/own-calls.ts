// The desktop app answers these itself, from its copy and its queue. No server has them.
import { commands, optional, queries, reference, text, z } from '@shared/platform';
import { OFFLINE_TOPICS } from './contract';
import type { CopiedChild, CopiedLesson, CopiedSeat, DeskCopy } from './copy';
import { OfflineLead, OfflineLeave, OfflinePayment, OfflineRoll, type OfflineEntry } from './deeds';

export interface QueuedEntry extends OfflineEntry {
  /** `sent`: the server may have it, though no answer came. The last two are its answers. */
  progress: 'queued' | 'sent' | 'applied' | 'held';
}

export interface FoundChild extends CopiedChild {
  lessons: (Omit<CopiedLesson, 'seats'> & CopiedSeat)[];
  /** What has been done for the child since the copy, which `left` does not count. */
  since: string[];
}

export interface OfflineRollSheet extends Omit<CopiedLesson, 'seats'> {
  seats: (CopiedSeat & { name: string })[];
}

export interface OfflineOverview extends Pick<DeskCopy, 'schoolName' | 'allowed' | 'prices'> {
  rolls: OfflineRollSheet[];
  entries: QueuedEntry[];
}

const read = queries({ access: 'signedIn', reads: ['offline', 'attendance'] });
const write = commands({ access: 'signedIn', writes: OFFLINE_TOPICS, done: '已记在本机' });
const Queued = z.custom<QueuedEntry>();

export const offlineDesk = {
  overview: read('/desk/offline/overview', {
    summary: '离线前台',
    output: z.custom<OfflineOverview>(),
  }),
  find: read('/desk/offline/find', {
    summary: '离线查找学员',
    input: z.object({ keyword: text('卡号、电话尾号或姓名', 50) }),
    output: z.custom<FoundChild[]>(),
  }),
  roll: write('/desk/offline/roll', { summary: '离线点名', input: OfflineRoll, output: Queued }),
  leave: write('/desk/offline/leave', { summary: '离线请假', input: OfflineLeave, output: Queued }),
  lead: write('/desk/offline/lead', { summary: '离线登记', input: OfflineLead, output: Queued }),
  pay: write('/desk/offline/pay', { summary: '离线收款', input: OfflinePayment, output: Queued }),
  withdraw: write('/desk/offline/withdraw', {
    summary: '撤销离线记录',
    input: z.object({ entryId: reference('离线记录'), reason: optional(text('作废原因', 100)) }),
    done: '已撤销',
  }),
};
