import type { Consequence } from '@shared/platform';
import { useOverlay } from '../../display/Overlays';
import { ConsequencesDialog } from './ConsequencesDialog';

/** Gives the fields to lay over the command's input, or undefined if the user goes back. */
export function useReview(): (consequences: Consequence[]) => Promise<object | undefined> {
  const open = useOverlay();
  return (consequences) =>
    new Promise((resolve) =>
      open((close) => (
        <ConsequencesDialog
          consequences={consequences}
          onAnswer={(amendment) => {
            close();
            resolve(amendment);
          }}
        />
      )),
    );
}
