import { ageOn } from '@shared/platform';

// 个人信息保护法, articles 28 and 31.
const AGE_OF_OWN_CONSENT = 14;

/** A child whose birthday is unknown is taken to be young enough to need it. */
export function needsGuardianConsent(birthday: string | null | undefined, today: string): boolean {
  return !birthday || ageOn(today, birthday) < AGE_OF_OWN_CONSENT;
}
