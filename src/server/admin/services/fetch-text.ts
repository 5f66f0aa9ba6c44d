import { limits } from '@shared/platform';
import { Refusal } from '@server/platform';

/**
 * One GET, bounded in time and size, and never repeated or redirected. Every failure becomes a
 * refusal that names `whom`: axios's own error holds the address, which must not reach the log.
 */
export async function fetchText(whom: string, url: string): Promise<string> {
  const { default: axios, isAxiosError, isCancel } = await import('axios');
  try {
    const response = await axios.get<string>(url, {
      responseType: 'text',
      signal: AbortSignal.timeout(limits.serviceTimeoutMs),
      maxContentLength: limits.serviceAnswerBytes,
      maxRedirects: 0,
      proxy: false,
    });
    return response.data;
  } catch (error) {
    if (isCancel(error)) throw new Refusal(`${whom}没有及时回应，请稍后再试`);
    if (isAxiosError(error) && (error.response ?? error.code === 'ERR_BAD_RESPONSE'))
      throw unreadable(whom);
    throw new Refusal(`连不上${whom}，请管理员检查地址、证书和网络`);
  }
}

export function unreadable(whom: string): Refusal {
  return new Refusal(`${whom}的回答无法识别，请管理员检查地址`);
}
