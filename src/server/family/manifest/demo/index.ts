import type { DemoPart } from '@server/platform';
import { addEnquiries } from './enquiries';
import { addFeedback } from './feedback';
import { addRequests } from './requests';

export const parts: DemoPart[] = [
  [141, addFeedback],
  [142, addEnquiries],
  [195, addRequests],
];
