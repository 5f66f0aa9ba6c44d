import type { Topic } from '@shared/platform';
import type { AddressedPush } from '../../calls/handler';
import type { Committed } from '../../calls/pipeline';

/** What open sockets need to know of a commit, whichever process holds them. It holds no record. */
export interface News {
  pushes: AddressedPush[];
  /** Accounts whose logins may have ended. */
  userIds: string[];
  topics: readonly Topic[];
  /** Where the topics changed; empty for everywhere. */
  campusIds: string[];
  /** The login that did it, which knows already. */
  tokenHash?: string;
}

export function newsOf({ changes, pushes, caller, topics }: Committed): News | undefined {
  const userIds = changes.filter(({ table }) => table === 'account').map(({ id }) => id);
  if (pushes.length + userIds.length + topics.length === 0) return undefined;
  const owners = changes.flatMap(({ campusId }) => campusId ?? []);
  // A student of another campus also shows where the desk that changed them is.
  if (owners.length > 0 && caller?.campusId) owners.push(caller.campusId);
  return { pushes, userIds, topics, campusIds: [...new Set(owners)], tokenHash: caller?.tokenHash };
}
