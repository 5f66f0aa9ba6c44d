import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply } from 'fastify';
import { Code, limits, type Envelope } from '@shared/platform';
import { isDiskFull } from '../premises/disk-watch';
import { Refusal } from './refusal';

// Other services' failures have become refusals before they get here.
const DATABASE_AWAY = /^(ECONNREFUSED|57P0[123]|08\d{3}) |Connection terminated|not queryable/;

export function answer(reply: FastifyReply, status: number, envelope: Envelope): FastifyReply {
  return reply
    .code(status)
    .header('cache-control', 'no-store')
    .send({ result: null, ...envelope, timestamp: Date.now() });
}

/** Refusals travel with HTTP 200, as this protocol's clients expect; the rest have their status. */
export function answerError(
  reply: FastifyReply,
  error: Error & Partial<FastifyError>,
): FastifyReply {
  if (error instanceof Refusal) {
    const { code } = error.details;
    const status = code === Code.unauthenticated || code === Code.unwell ? code : 200;
    return answer(reply, status, { success: false, message: error.message, ...error.details });
  }

  const status = DATABASE_AWAY.test(`${error.code} ${error.message}`)
    ? 503
    : (error.statusCode ?? 500);
  if (status >= 500) reply.log.error({ err: error }, 'call failed');
  const message = isDiskFull(error)
    ? '服务器的磁盘空间不足，没有保存。请联系管理员'
    : explain(status);
  return answer(reply, status, { success: false, code: status, message });
}

/** For a request too broken or too long to reach a route, where there is only the socket. */
export function answerBrokenRequest({ code }: { code: string }, socket: Socket): void {
  const [status, reason] =
    code === 'HPE_HEADER_OVERFLOW'
      ? [431, 'Request Header Fields Too Large']
      : [400, 'Bad Request'];
  const body = JSON.stringify({
    success: false,
    code: status,
    message: explain(status),
    result: null,
  });
  const head = [
    `HTTP/1.1 ${status} ${reason}`,
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    // Or the client sends its next request down a socket that is closing.
    'Connection: close',
  ];
  socket.end([...head, '', body].join('\r\n'), () => socket.destroy());
}

function explain(status: number): string {
  if (status === 431) return `请求地址过长，一次最多处理 ${limits.pageSize} 条记录`;
  if (status === 413) return `请求内容超过 ${limits.jsonBodyBytes / 1024 / 1024} MB 的上限`;
  if (status === 404) return '很抱歉，资源未找到!';
  if (status === 403) return '拒绝访问';
  if (status === 503) return '服务器暂时连不上数据库，请稍后再试一次';
  if (status < 500) return '请求内容无法识别，请使用 UTF-8 编码的 JSON';
  return '服务器出错了，请稍后重试；如果反复出现，请把日志交给管理员';
}
