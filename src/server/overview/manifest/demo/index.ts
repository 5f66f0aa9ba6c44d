import type { DemoPart } from '@server/platform';
import { closeDays } from './day-closes';
import { growFamilies } from './families';
import { careForStudents } from './student-care';

export const parts: DemoPart[] = [
  [145, growFamilies],
  [150, careForStudents],
  // A chain's history would unbalance days that were closed.
  [180, (stage) => (stage.isChain ? Promise.resolve() : closeDays(stage))],
];
