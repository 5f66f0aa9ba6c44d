import type { clock } from '@shared/platform';
import type { Handlers } from '../../calls/handler';

export const clockHandlers: Handlers<typeof clock> = {
  status: async (_input, { installation }) => ({ doubt: await installation.clockWatch.doubt() }),

  confirm: {
    // The watch commits and logs it, dated by the time that is being confirmed.
    async job({ day }, { outside: { installation, caller, origin } }) {
      await installation.clockWatch.confirm(day, { caller, address: origin.address });
    },
  },
};
