import type { Work } from '@shared/overview';
import { can, runHooks, type Context } from '@server/platform';

export type RenewalWork = Pick<Work, 'renewalAnswers' | 'classesToFill'>;

declare module '@server/platform' {
  interface Hooks {
    countRenewalWork(context: Context, campusId?: string | null): Promise<RenewalWork>;
  }
}

export async function renewalWorkOf(
  context: Context,
  campusId?: string | null,
): Promise<RenewalWork> {
  const [counted] = can(context.caller, 'renewal:follow')
    ? await runHooks('countRenewalWork', context, campusId)
    : [];
  return counted ?? { renewalAnswers: null, classesToFill: null };
}
