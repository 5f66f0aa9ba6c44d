// What a file's name says of it. The widget and the server both ask; the server also checks the content.
import { limits } from '../product/limits';

const IMAGES = ['jpg', 'jpeg', 'png', 'gif', 'webp', 'bmp'] as const;
const WORKBOOKS = ['xlsx', 'xls'] as const;
const DOCUMENTS = ['pdf', ...WORKBOOKS, 'docx', 'doc', 'pptx', 'ppt', 'wps', 'txt', 'csv'] as const;
const OTHERS = [...DOCUMENTS, 'zip', 'rar', '7z', 'mp3', 'mp4'] as const;

export const extensionsOf = {
  all: [...IMAGES, ...OTHERS],
  image: IMAGES,
  file: OTHERS,
  pdf: ['pdf'],
  excel: WORKBOOKS,
} as const;
export type FileKind = keyof typeof extensionsOf;
export type Extension = (typeof extensionsOf.all)[number];

export const WRONG_FORMAT = '该文件格式不满足要求';
export const EMPTY_FILE = '不能上传空文件';
export const TOO_BIG = `文件大小超过${limits.fileBytes / 1024 / 1024}M，请压缩文件`;
export const tooMany = (maxCount: number): string => `最多上传${maxCount}个文件`;

/** Undefined for a name that is not of that kind. */
export function extensionOf(name: string, kind: FileKind = 'all'): Extension | undefined {
  return extensionsOf[kind].find((extension) => name.toLowerCase().endsWith(`.${extension}`));
}

export function faultOfFile(
  { name, size }: Pick<File, 'name' | 'size'>,
  kind?: FileKind,
): string | undefined {
  // Records join paths with commas.
  if (name.includes(',')) return '文件名称不能存在逗号';
  if (name.length > limits.fileNameLength) return `文件名称不能超过 ${limits.fileNameLength} 个字`;
  if (!extensionOf(name, kind)) return WRONG_FORMAT;
  if (size > limits.fileBytes) return TOO_BIG;
  return size === 0 ? EMPTY_FILE : undefined;
}

/** Without what would break a URL or a list of paths, or disguise the extension. */
export function tidyFileName(name: string): string {
  return name
    .toWellFormed()
    .normalize()
    .replace(/[\\/:*?"<>|#%,;\p{Cc}\p{Bidi_Control}]/gu, '_');
}

/** `files/20260901/合同_<id>.pdf` */
export function filePathOf(name: string, date: string, id: string): string {
  return `files/${date.replaceAll('-', '')}/${name.replace(/(\.\w+)?$/, `_${id}$1`)}`;
}

export function fileNameOf(path: string): string {
  return path.replace(/^.*\//, '').replace(/_\d{13,}(\.\w+)?$/, '$1');
}

export const splitPaths = (joined?: string | null): string[] =>
  joined?.split(',').filter(Boolean) ?? [];
