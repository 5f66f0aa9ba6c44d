import { command, query } from './contract/endpoint';
import { z } from './contract/zod';

export const ClockDoubt = z.object({
  kind: z
    .enum(['behind', 'ahead', 'jumped'])
    .describe('Earlier than the data; long after it; or leapt forward while the server ran'),
  computerTime: z.string(),
  lastSeenTime: z.string().describe('The last time that was believed'),
});
export type ClockDoubt = z.infer<typeof ClockDoubt>;

export const clock = {
  status: query('/sys/clock/status', {
    summary: '服务器的时间是否可信',
    access: 'public',
    output: z.object({ doubt: ClockDoubt.nullable() }),
    reads: ['clock'],
  }),
  confirm: command('/sys/clock/confirm', {
    summary: '确认服务器的时间',
    access: 'clock:confirm',
    input: z.object({ day: z.iso.date('请填写今天的日期').describe("Must be the server's date") }),
    despiteClock: true,
    writes: ['clock', 'enrolment', 'attendance', 'notice'],
    done: '时间已确认，可以继续办理业务',
  }),
};
