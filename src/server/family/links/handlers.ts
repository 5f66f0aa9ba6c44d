import type { familyLinks } from '@shared/family';
import type { Handlers } from '@server/platform';
import { familyAddressOf, familyUrlOf, issueLink } from './issue';

export const linkHandlers: Handlers<typeof familyLinks> = {
  async make(input, context) {
    const { id, secret } = await issueLink(context, input);
    const site = await familyAddressOf(context.db);
    const url = site ? familyUrlOf(site, secret) : null;
    return { id, secret, url, localUrl: familyUrlOf(context.origin.site, secret) };
  },
};
