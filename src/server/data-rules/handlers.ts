import type { dataRules } from '@shared/contract/data-rules';
import type { Handlers } from '../http/handler';

export const dataRuleHandlers: Handlers<typeof dataRules> = {};
