import { integer, limits, optional, queries, reference, z } from '@shared/platform';

const MB = 1024 * 1024;

export const zipLimits = {
  /** Node gets a file's size wrong from 2 GiB. */
  bytes: 2000 * MB,
  entries: 60_000,
  /** An export's attachments go into further files at this size, so that each can be read back. */
  attachmentBytes: 1000 * MB,
  attachments: 50_000,
} as const;

export const MOVE_UPLOAD = {
  maxBytes: zipLimits.bytes,
  whenTooBig: '文件太大了：表格最大 20 MB，压缩包最大 2 GB',
  timeoutMs: limits.importTimeoutMs,
};

/** What has a meaning of its own in a zip. */
export const zipPlaces = {
  note: '说明.txt',
  reference: '仅供查阅/',
  attachments: '附件/',
  attachmentList: '附件/附件清单.xlsx',
} as const;

export const nameOfExport = (today: string, part: number): string =>
  `全部数据${today}${part > 1 ? `（附件 ${part}）` : ''}.zip`;

const read = queries({ access: 'move:out', headOfficeOnly: true, reads: ['student', 'file'] });

export const moveOut = {
  extent: read('/sys/moveOut/extent', {
    summary: '迁出的规模',
    output: z.object({ studentCount: z.int(), attachmentCount: z.int(), partCount: z.int() }),
    isLong: true,
  }),
  export: read('/sys/moveOut/export', {
    summary: '迁出全部数据',
    input: z.object({
      part: optional(integer('第几个文件', 1, 9999)).describe(
        'The first has the workbooks. Any others have only attachments',
      ),
      jobId: optional(reference('导出任务')).describe('To follow or cancel it as an import is'),
    }),
    output: z.file(),
    download: 'attachment',
    timeoutMs: limits.importTimeoutMs,
  }),
};
