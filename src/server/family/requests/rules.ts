import type { FamilyRules, familyRules } from '@shared/family';
import { readSettings, writeSettings, type Db, type Handlers } from '@server/platform';

const DEFAULTS: FamilyRules = {
  familyLeave: 'atOnce',
  familyMakeUp: 'atOnce',
  familyBooking: 'atOnce',
  familyWaiting: 'atOnce',
  familySeat: 'atOnce',
  familyDetails: 'desk',
  familyNoticeHours: 24,
  familyLeaveCap: 3,
};

export const familyRulesOf = (db: Db): Promise<FamilyRules> => readSettings(db, DEFAULTS);

export const familyRuleHandlers: Handlers<typeof familyRules> = {
  get: (_input, { db }) => familyRulesOf(db),
  edit: (changes, context) => writeSettings(context, DEFAULTS, changes),
};
