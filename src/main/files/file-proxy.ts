// An <img>, a <video> or a frame cannot carry the token, so the page asks app:// and main asks the server.
import { FILE_SECURITY_POLICY, files, INLINE_TYPE } from '@shared/platform';
import { videos } from '@shared/curriculum';
import { lessonFeedback } from '@shared/family';
import type { ServerConnection } from '../connection/connection';

const VIEW_PREFIXES = [files.view, videos.play, lessonFeedback.picture].map(({ path }) =>
  path.replace(/\{\w+\}$/, ''),
);
const PASSED_BACK = ['content-type', 'content-length', 'content-range', 'accept-ranges'];
const MEDIA_TYPE = /^(audio|video)\/[\w.-]+$/;

/** `pathname` must come from a parsed URL, which has no `..` left that could lead to another call. */
export const isFileView = (pathname: string): boolean =>
  VIEW_PREFIXES.some((prefix) => pathname.startsWith(prefix));

/** A preview's frame shows the text. */
const notice = (status: number, text: string): Response =>
  new Response(text, { status, headers: { 'content-type': 'text/plain; charset=utf-8' } });

export async function proxyFile(
  connection: ServerConnection,
  { url, headers, signal }: Request,
): Promise<Response> {
  const answer = await connection.stream(new URL(url).pathname, headers.get('range'), signal);
  if (!answer) return notice(502, '文件下载失败');

  // Whatever a server sends, nothing that could run is given the app's own origin.
  const type = answer.headers.get('content-type')?.split(';')[0] ?? '';
  if (!answer.ok || !(INLINE_TYPE.test(type) || MEDIA_TYPE.test(type))) {
    await answer.body?.cancel();
    return answer.status > 404 ? notice(answer.status, '文件下载失败') : notice(404, '无此文件');
  }
  return new Response(answer.body, {
    status: answer.status,
    headers: {
      ...Object.fromEntries([...answer.headers].filter(([name]) => PASSED_BACK.includes(name))),
      'cache-control': 'no-store',
      'content-security-policy': FILE_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
    },
  });
}
