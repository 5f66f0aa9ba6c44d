import { command, query } from '../contract/endpoint';
import { optional, SentFile } from '../contract/fields';
import { z } from '../contract/zod';
import { limits } from '../product/limits';
import { extensionsOf, splitPaths, TOO_BIG, tooMany, type FileKind } from './names';

const UNKNOWN_FILE = '未知的文件';

export const FilePath = z
  .string(UNKNOWN_FILE)
  .max(500, UNKNOWN_FILE)
  .regex(/^\P{Cc}+$/u, UNKNOWN_FILE);

/** The value of an upload field: paths joined by commas. */
export function filePaths(maxCount: number): z.ZodType<string[], string> {
  const whenBlank = '请上传文件!';
  return z
    .string(whenBlank)
    .transform((joined) => [...new Set(splitPaths(joined))])
    .pipe(z.array(FilePath).min(1, whenBlank).max(maxCount, tooMany(maxCount)));
}

const oneFile = {
  access: 'signedIn',
  // Clients of this protocol pass a record's whole value, which may end in a comma.
  input: z.object({ path: FilePath.overwrite((path) => path.replace(/,$/, '')) }),
  output: z.file(),
  reads: ['file'],
} as const;

export const files = {
  upload: command('/sys/common/upload', {
    summary: '上传文件',
    access: 'signedIn',
    input: z.object({
      file: SentFile,
      kind: optional(z.enum(Object.keys(extensionsOf) as FileKind[], '没有这种文件类别')),
    }),
    output: z.string().describe('path'),
    upload: { maxBytes: limits.fileBytes, whenTooBig: TOO_BIG },
    headline: (path: string) => ({ message: path }),
    writes: [],
  }),
  view: query('/sys/common/view/{path}', { ...oneFile, summary: '查看文件', download: 'inline' }),
  download: query('/sys/common/download/{path}', {
    ...oneFile,
    summary: '下载文件',
    download: 'attachment',
  }),
  previewPdf: query('/sys/common/pdf/pdfPreviewIframe', {
    ...oneFile,
    summary: '预览 PDF',
    download: 'inline',
  }),
};
