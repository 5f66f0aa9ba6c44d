import { can, type Caller } from '@server/platform';

/**
 * `later`: surely not sent, and worth trying again soon. `held`: the same, but not for a while.
 * `doubt`: it may have gone. `stranger`: final, and the binding is no good.
 */
export type Remedy = 'newToken' | 'later' | 'held' | 'doubt' | 'stranger' | 'final';

const known: [codes: number[], remedy: Remedy, message: string][] = [
  [[-1], 'doubt', '微信系统繁忙'],
  [[45_011], 'later', '发送太快，被微信暂时限制'],
  [[40_001, 40_014, 42_001], 'newToken', '微信不认可访问凭据，请管理员检查 AppSecret'],
  [[45_009, 40_251], 'held', '今天的微信发送额度已用完'],
  [[40_013, 40_125], 'held', 'AppID 或 AppSecret 不正确，请联系管理员'],
  [[40_164, 89_503], 'held', '服务器的 IP 不在微信的白名单里，或还在等待确认，请联系管理员'],
  [[89_506, 89_507], 'held', '服务号的管理员拒绝了这台服务器的调用，请联系管理员'],
  [[48_001], 'held', '服务号没有这项接口权限，可能未认证或认证已过期，请联系管理员'],
  [[40_243], 'held', 'AppSecret 已被冻结，请联系管理员'],
  [[40_003, 43_004], 'stranger', '家长已不再关注服务号，需要重新扫码绑定'],
  [[43_101, 43_019], 'final', '家长拒收消息，或在服务号的黑名单里'],
  [[40_037], 'final', '模板 ID 不正确，请联系管理员'],
  [[47_003], 'final', '模板的字段与设置不符，请联系管理员'],
  [[43_116, 40_249, 40_250, 40_252], 'final', '模板或内容被微信限制，或还在审核，请联系管理员'],
];

const LONGEST_ERRMSG = 300;

/** WeChat's own words are in English, and can name the server's address. */
export const maySetUpServices = (caller: Caller): boolean =>
  caller.isHeadOffice && can(caller, 'service:edit');

/** Its message is fit for staff to read. */
export class WechatFailure extends Error {
  readonly remedy: Remedy;
  /** WeChat's own code and words, which name the field or the IP at fault. */
  readonly wechatError: string | null;

  constructor(remedy: Remedy, message: string, wechatError: string | null = null) {
    super(message);
    this.remedy = remedy;
    this.wechatError = wechatError;
  }

  get inFull(): string {
    return this.wechatError ? `${this.message}（${this.wechatError}）` : this.message;
  }

  static of(code: number, errmsg: string): WechatFailure {
    const [, remedy = 'final', message = `微信拒绝了请求，请把错误码 ${code} 告诉管理员`] =
      known.find(([codes]) => codes.includes(code)) ?? [];
    const words = errmsg
      .replace(/\p{Cc}/gu, ' ')
      .slice(0, LONGEST_ERRMSG)
      .toWellFormed();
    return new WechatFailure(remedy, message, `${code} ${words}`.trim());
  }

  /** For `catch`: gives one back as a value, and lets any other error go on. */
  static caught(this: void, error: unknown): WechatFailure {
    if (error instanceof WechatFailure) return error;
    throw error;
  }
}
