import type { DemoPart } from '@server/platform';
import { addRequests } from './requests';

export const parts: DemoPart[] = [[195, addRequests]];
