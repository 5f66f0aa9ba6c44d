// The page knows a call only by its name, so each one's path is `FAMILY_PATH` and that name.
import { commands, queries, reference } from '@shared/platform';

export const familyQuery = queries({ access: 'familyLink', reads: [] });

/** Give `writes` the topics that the desk's windows must read again. */
export const familyCommand = commands({ access: 'familyLink', writes: [] });

export const ofChild = { studentId: reference('学员') };
