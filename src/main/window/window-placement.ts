import { screen, type BrowserWindow, type Rectangle } from 'electron';
import { store } from '../store';

const FIRST_SIZE = { width: 1366, height: 768 };
const SAVE_DELAY_MS = 500;

/** Where the window was last, moved and shrunk to fit if that screen is gone or smaller. */
export function lastPlacement(): { bounds: Partial<Rectangle>; isMaximized: boolean } {
  const saved = store.get('window');
  const { workArea } = saved ? screen.getDisplayMatching(saved.bounds) : screen.getPrimaryDisplay();
  const wanted = saved?.bounds ?? FIRST_SIZE;
  const width = Math.min(wanted.width, workArea.width);
  const height = Math.min(wanted.height, workArea.height);
  if (!saved) return { bounds: { width, height }, isMaximized: height < FIRST_SIZE.height };

  const clamp = (value: number, min: number, room: number): number =>
    Math.min(Math.max(value, min), min + room);
  const x = clamp(saved.bounds.x, workArea.x, workArea.width - width);
  const y = clamp(saved.bounds.y, workArea.y, workArea.height - height);
  return { bounds: { x, y, width, height }, isMaximized: saved.isMaximized };
}

export function rememberPlacement(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  function save(): void {
    clearTimeout(timer);
    if (window.isDestroyed()) return;
    store.set('window', { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() });
  }
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  }
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
}
