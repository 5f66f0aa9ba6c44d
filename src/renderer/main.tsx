import dayjs from 'dayjs';
import { createRoot } from 'react-dom/client';
import { bridge } from '@base/host/bridge';
import { App } from './app/App';
import 'dayjs/locale/zh-cn';
import './styles.css';

dayjs.locale('zh-cn');

function logError(error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  void bridge.logError(text.slice(0, 10_000));
}
window.addEventListener('error', ({ error, message }) => logError(error ?? message));
window.addEventListener('unhandledrejection', ({ reason }) => logError(reason));

// While an input method shows candidates, Enter and Escape are its keys, and no screen hears them.
window.addEventListener(
  'keydown',
  (event) => {
    if (!event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  },
  { capture: true },
);

const container = document.getElementById('root');
if (container) createRoot(container, { onCaughtError: logError }).render(<App />);
