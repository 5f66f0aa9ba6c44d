import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { HOME_PATH } from '@shared/platform';

/** A tab is known by its address, so two students are two tabs. */
export interface Tab {
  url: string;
  /** Set by a page that shows one record; others take their menu entry's. */
  title?: string;
  refreshCount: number;
}

interface TabsState {
  open: Tab[];
  /** For each form with unsaved input, the address of its tab. */
  unsaved: Record<string, string>;
}

const initialState: TabsState = { open: [{ url: HOME_PATH, refreshCount: 0 }], unsaved: {} };

export const tabs = createSlice({
  name: 'tabs',
  initialState,
  reducers: {
    opened(state, { payload: url }: PayloadAction<string>) {
      state.open = withTab(state.open, url);
    },
    closed(state, { payload: urls }: PayloadAction<string[]>) {
      state.open = state.open.filter(({ url }) => !urls.includes(url));
    },
    refreshed(state, { payload: url }: PayloadAction<string>) {
      for (const tab of state.open) if (tab.url === url) tab.refreshCount++;
    },
    named(state, { payload: { url, title } }: PayloadAction<{ url: string; title: string }>) {
      for (const tab of state.open) if (tab.url === url) tab.title = title;
    },
    edited(state, { payload }: PayloadAction<{ formId: string; url: string }>) {
      state.unsaved[payload.formId] = payload.url;
    },
    settled(state, { payload: formId }: PayloadAction<string>) {
      delete state.unsaved[formId];
    },
  },
});

export function withTab(open: Tab[], url: string): Tab[] {
  return open.some((tab) => tab.url === url) ? open : [...open, { url, refreshCount: 0 }];
}

export type CloseScope = 'self' | 'left' | 'right' | 'others';

export type ClosePlan = { closing: string[]; next: string } | { refusal: string };

/** Which tabs a close from `target`'s menu takes, and which is shown afterwards. */
export function planClose(
  urls: string[],
  active: string,
  target: string,
  scope: CloseScope,
): ClosePlan {
  if (scope === 'self' && urls.length === 1) return { refusal: '这是最后一页，不能再关闭了' };
  if (scope === 'self' && target === HOME_PATH) return { refusal: '首页不能关闭' };

  const at = urls.indexOf(target);
  const [left, right] = [urls.slice(0, at), urls.slice(at + 1)];
  const chosen = { self: [target], left, right, others: [...left, ...right] }[scope];
  const closing = chosen.filter((url) => url !== HOME_PATH);
  if (!closing.includes(active)) return { closing, next: active };
  return { closing, next: scope === 'self' ? (left.at(-1) ?? HOME_PATH) : target };
}
