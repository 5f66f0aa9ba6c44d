import { limits, z } from '@shared/platform';
import type { SettingsOf } from '@shared/admin';
import type { Refusal } from '@server/platform';
import { unreadable } from './fetch-text';

export interface AliyunProduct {
  /** What messages call it. */
  label: string;
  apiVersion: string;
  declined: (code: string) => Refusal;
  silent: () => Refusal;
}

interface Question<Answer> {
  action: string;
  parameters: object;
  schema: z.ZodType<Answer>;
}

type Account = Pick<SettingsOf<'sms'>, 'endpoint' | 'accessKeyId' | 'accessKeySecret'>;

const Declined = z.object({ data: z.object({ Code: z.string().regex(/^[\w.]{1,80}$/) }) });

/** The library's error quotes the signed request, so nothing of it is passed on. */
function explain(product: AliyunProduct, error: unknown): Refusal {
  const code = Declined.safeParse(error).data?.data.Code;
  if (code) return product.declined(code);
  // Only the network's failures are real errors: the JSON parser throws a plain object.
  return error instanceof Error ? product.silent() : unreadable(product.label);
}

export async function askAliyun<Answer>(
  product: AliyunProduct,
  account: Account,
  { action, parameters, schema }: Question<Answer>,
): Promise<Answer> {
  const { default: RPCClient } = await import('@alicloud/pop-core');
  const sent = await new RPCClient({ ...account, apiVersion: product.apiVersion })
    .request(action, parameters, { method: 'POST', timeout: limits.serviceTimeoutMs })
    .catch((error: unknown) => {
      throw explain(product, error);
    });
  // The library takes any JSON without a `Code` for a success.
  const answer = schema.safeParse(sent);
  if (!answer.success) throw unreadable(product.label);
  return answer.data;
}
