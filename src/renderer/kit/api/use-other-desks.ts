import { use } from 'react';
import type { Topic } from '@shared/platform';
import { useHostEvent } from '@base/host/use-host-event';
import { OwnTab } from '../page/own-tab';

interface Source {
  topics?: readonly Topic[];
  refetch: () => void;
}

/** Reads again when another desk changes its topics. A hidden tab does so when it is next shown. */
export function useOtherDesks({ topics = [], refetch }: Source): void {
  const tab = use(OwnTab);
  useHostEvent('changedElsewhere', (changed) => {
    if (tab.isActive && topics.some((topic) => changed.includes(topic))) refetch();
  });
}
