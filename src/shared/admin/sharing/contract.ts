import { commands, MaybeText, query, Repeatable, z } from '@shared/platform';

const BAD_PORT = '端口须为 1024 到 65535 之间的整数';

export const ConnectedDesk = z.object({
  id: z.string(),
  realname: z.string(),
  address: z.string(),
  isBrowser: z.boolean(),
  since: z.string(),
});
export type ConnectedDesk = z.infer<typeof ConnectedDesk>;

export const SharingStatus = z.object({
  isOn: z.boolean(),
  port: z.int(),
  maySwitch: z.boolean().describe("Only from the host's own app, and never in the demo"),
  isDemo: z.boolean(),
  failure: MaybeText.describe('Why it is not listening, although it is on'),
  addresses: z.array(z.string()).describe('Each as host:port, the likeliest first'),
  joinCode: MaybeText,
  desks: z.array(ConnectedDesk),
});
export type SharingStatus = z.infer<typeof SharingStatus>;

const managing = { access: 'sharing:manage', headOfficeOnly: true } as const;
const switching = commands({ ...managing, writes: ['sharing'] });

export const sharing = {
  status: query('/sys/sharing/status', {
    ...managing,
    summary: '局域网共享情况',
    output: SharingStatus.nullable().describe('Null on a server that runs on its own'),
    reads: ['sharing'],
  }),
  start: switching('/sys/sharing/start', {
    summary: '打开局域网共享',
    input: z.object({
      ...Repeatable,
      port: z.int(BAD_PORT).min(1024, BAD_PORT).max(65_535, BAD_PORT),
    }),
    done: '共享已打开',
  }),
  stop: switching('/sys/sharing/stop', {
    summary: '关闭局域网共享',
    input: z.object(Repeatable),
    done: '共享已关闭',
  }),
};
