import type { Bridge } from '@shared/host/bridge';
import { createBrowserBridge } from './browser-bridge';

declare global {
  interface Window {
    desktopBridge?: Bridge;
  }
}

/** No screen knows which of the two it has. */
export const bridge: Bridge = window.desktopBridge ?? createBrowserBridge();
