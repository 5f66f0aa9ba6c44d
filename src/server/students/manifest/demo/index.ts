import type { DemoPart } from '@server/platform';
import { addCustomFields } from './custom-fields';

export const parts: DemoPart[] = [[190, addCustomFields]];
