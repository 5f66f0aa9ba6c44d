import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';

const AUTO_HIDE_AFTER_PX = 100;

function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

export function useDevice(): 'phone' | 'tablet' | 'desktop' {
  const isPhone = useMediaQuery('(max-width: 767.99px)');
  const isTablet = useMediaQuery('(max-width: 1087.99px)');
  if (isPhone) return 'phone';
  return isTablet ? 'tablet' : 'desktop';
}

/** True from a scroll down past the threshold until the next scroll up. */
export function useIsScrollingDown(isWatching: boolean): boolean {
  const [isDown, setIsDown] = useState(false);
  useEffect(() => {
    if (!isWatching) return undefined;
    let lastY = window.scrollY;
    const onScroll = (): void => {
      setIsDown(window.scrollY > Math.max(lastY, AUTO_HIDE_AFTER_PX));
      lastY = window.scrollY;
    };
    window.addEventListener('scroll', onScroll);
    return () => window.removeEventListener('scroll', onScroll);
  }, [isWatching]);
  return isWatching && isDown;
}
