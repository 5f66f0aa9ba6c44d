import { useEffect, useState } from 'react';

/** On unmounting, gives the focus back to the field that had it. */
export function useReturnFocus(): void {
  const [element] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => element?.focus(), [element]);
}
