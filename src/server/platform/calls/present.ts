import type { Endpoint } from '@shared/platform';
import { maskAnswer } from '../access/privacy/mask-answer';
import { addDictText } from '../dictionaries/dict-text';
import type { Context } from './handler';

/** What a handler produced, as its caller may see it: listed fields only, in yuan, masked and labelled. */
export async function present(
  endpoint: Endpoint,
  { db, caller }: Context,
  produced: unknown,
): Promise<unknown> {
  const result = maskAnswer(endpoint, caller, endpoint.output.parse(produced ?? null));
  return endpoint.dictText ? addDictText(db, endpoint.dictText, result) : result;
}
