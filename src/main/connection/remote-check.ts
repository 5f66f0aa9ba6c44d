// The first contact with a server that the user has named. It carries no password or token.
import type { Agent } from 'node:https';
import axios, { type AxiosError, type AxiosInstance } from 'axios';
import {
  BAD_SERVER_URL,
  Envelope,
  MISFIT_STATUS,
  PROTOCOL_HEADER,
  PROTOCOL_LEVEL,
  readServerUrl,
} from '@shared/platform';
import { readHostUrl, readJoinCode } from '@shared/admin';
import { contract } from '@shared/boot';
import type { RemoteConnection } from '@shared/host/bridge';
import { connectPinned, PinnedAgent, WrongKey } from '@shared/node/pinning';

const PROBE_TIMEOUT_MS = 8000;

/** With its address and code in their stored form, or why it cannot be used. */
type Checked = RemoteConnection | { reason: string };

export function httpTo(baseURL: string, httpsAgent: Agent | undefined): AxiosInstance {
  // A proxy named in the environment has no business between a desk and its own server.
  return axios.create({ baseURL, proxy: false, httpsAgent });
}

export async function checkRemote(typed: RemoteConnection): Promise<Checked> {
  if (typed.joinCode !== undefined) return checkHost(typed.url, typed.joinCode);
  const url = readServerUrl(typed.url);
  return url ? probe({ mode: 'remote', url }) : { reason: BAD_SERVER_URL };
}

async function checkHost(typedAddress: string, typedCode: string): Promise<Checked> {
  const [url, joinCode] = [readHostUrl(typedAddress), readJoinCode(typedCode)];
  if (!url) return { reason: '主机地址的格式不正确，应类似 192.168.1.20:8743' };
  if (!joinCode) return { reason: '加入码是 16 位数字和字母，请对照主机的屏幕再输入一次' };
  try {
    (await connectPinned(url, joinCode)).destroy();
  } catch (error) {
    return {
      reason:
        error instanceof WrongKey
          ? '加入码与这个地址上的电脑不符，没有连接。请对照主机的屏幕，核对加入码和地址'
          : '连不上这个地址。请确认主机已打开共享、两台电脑在同一个网络，且主机的防火墙已放行',
    };
  }
  const agent = new PinnedAgent(url, joinCode, () => undefined);
  return probe({ mode: 'remote', url, joinCode }, agent).finally(() => agent.destroy());
}

/** Every server of this protocol answers this call in JSON, if only to refuse it. */
async function probe(connection: RemoteConnection, agent?: Agent): Promise<Checked> {
  const response = await httpTo(connection.url, agent)
    .get<unknown>(contract.session.rights.path, {
      headers: { [PROTOCOL_HEADER]: PROTOCOL_LEVEL },
      timeout: PROBE_TIMEOUT_MS,
      validateStatus: null,
      maxRedirects: 0,
    })
    .catch((error: AxiosError) => error.code ?? '');
  if (typeof response === 'string') {
    const isUntrusted = /CERT|SIGNATURE/.test(response);
    return {
      reason: isUntrusted
        ? '服务器的证书不受信任，请联系管理员。如果它有加入码，请返回，选“加入主机”'
        : '连不上这个地址，请检查地址、端口和网络',
    };
  }
  const said = response.status !== 404 && Envelope.safeParse(response.data).data?.message;
  if (!said) return { reason: '这个地址上运行的不是校区前台的服务器' };
  return response.status === MISFIT_STATUS ? { reason: said } : connection;
}
