// What may be uploaded as a video, and how it is cut into parts. The desk and the server both ask.
import { EMPTY_FILE, extensionOf, limits, WRONG_FORMAT } from '@shared/platform';

export const VIDEO_EXTENSIONS = ['mp4', 'mp3'] as const;
export const NOT_A_VIDEO = `${WRONG_FORMAT}，只能上传 mp4 视频或 mp3 音频`;
const VIDEO_TOO_BIG = `文件超过 ${limits.videoParts} 个分片（约 9.7 GB），请压缩文件`;

/** What the player says first when it cannot play. The reason follows a colon. */
export const playerFaults = {
  noAddress: '缺少播放地址参数',
  noAuthorisation: '缺少播放授权参数',
  noCredentials: '缺少播放鉴权参数',
  unsupported: '不支持的播放方式',
  invalid: '无效的播放方式',
} as const;

export function faultOfVideo({ name, size }: Pick<File, 'name' | 'size'>): string | undefined {
  if (!VIDEO_EXTENSIONS.some((known) => known === extensionOf(name))) return NOT_A_VIDEO;
  if (size > limits.videoParts * limits.videoPartBytes) return VIDEO_TOO_BIG;
  return size === 0 ? EMPTY_FILE : undefined;
}

/** From 1. */
export const partNumbersOf = (size: number): number[] =>
  Array.from({ length: Math.ceil(size / limits.videoPartBytes) }, (_, index) => index + 1);

export function extentOfPart(number: number, size: number): { start: number; length: number } {
  const start = (number - 1) * limits.videoPartBytes;
  return { start, length: Math.min(limits.videoPartBytes, size - start) };
}
