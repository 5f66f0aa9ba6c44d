import { useEffect, useState } from 'react';
import { bridge } from './bridge';

/** For offering what only the desktop app can do. False until the host has answered. */
export function useIsDesktop(): boolean {
  const [isDesktop, setIsDesktop] = useState(false);
  useEffect(() => void bridge.getDeskSettings().then((desk) => setIsDesktop(desk !== null)), []);
  return isDesktop;
}
