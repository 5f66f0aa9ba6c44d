// The error catalogue: what each kind of reply means to the user.
import {
  MISFIT_STATUS,
  NO_PERMISSION,
  type Consequence,
  type FieldError,
  type Reply,
} from '@shared/platform';

export const OFFLINE = '无法连接服务器';
export const REJECTED = '身份认证失败，请重新登录';

export interface Failure {
  /** `rejected` and `expired` both end the login: the first by itself, the second with a dialog. */
  kind: 'offline' | 'rejected' | 'expired' | 'refused' | 'misfit' | 'error';
  message: string;
  fieldErrors?: FieldError[];
  /** What the command would have done, had the user accepted it. */
  consequences?: Consequence[];
}

const messagesByStatus: Partial<Record<Reply['status'], string>> = {
  403: '拒绝访问',
  404: '很抱歉，资源未找到!',
  510: NO_PERMISSION,
};

/** Undefined for a reply that succeeded. */
export function describeFailure({ status, body }: Reply): Failure | undefined {
  // Proxies and other servers answer in English, which staff are never shown.
  const said = /\p{Script=Han}/u.test(body?.message ?? '') ? body?.message : undefined;

  if (status === 200 && body?.success) return undefined;
  if (status === 200 && body) {
    const { fieldErrors, consequences } = body;
    return {
      kind: 'refused',
      message: said ?? '操作没有成功',
      fieldErrors,
      consequences,
    };
  }
  // A proxy's way of saying that the server behind it is down.
  const isBehindProxy = (status === 502 || status === 503) && !said;
  if (status === 'unreachable' || isBehindProxy) return { kind: 'offline', message: OFFLINE };
  if (status === 'timeout' || status === 504) return { kind: 'offline', message: '网络超时' };
  if (status === MISFIT_STATUS && said) return { kind: 'misfit', message: said };
  if (status === 401) return { kind: 'rejected', message: REJECTED };
  if (status === 'expired') return { kind: 'expired', message: '很抱歉，登录已过期，请重新登录' };
  return { kind: 'error', message: messagesByStatus[status] ?? said ?? '服务器出错了，请稍后重试' };
}
