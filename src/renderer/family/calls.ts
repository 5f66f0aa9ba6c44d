import { FAMILY_HEADER, FAMILY_PATH, type ResultOf } from '@shared/platform';
import type {
  familyAsks,
  familyChoices,
  familyFeedback,
  familyHome,
  familyPaying,
  familyRecords,
  familyReferrals,
} from '@shared/family';
import type { familyInvitations } from '@shared/planning';
import { callsBehind } from '@phone';

type Calls = typeof familyHome &
  typeof familyRecords &
  typeof familyPaying &
  typeof familyAsks &
  typeof familyChoices &
  typeof familyFeedback &
  typeof familyReferrals &
  typeof familyInvitations;
export type Result<Name extends keyof Calls> = ResultOf<Calls[Name]>;

export type Home = Result<'home'>;
export type Child = Home['children'][number];

export const { useRead, useSend } = callsBehind<Calls>({
  path: FAMILY_PATH,
  header: FAMILY_HEADER,
});
