import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { z } from '@shared/platform';
import { readStored, writeStored } from '../host/local-storage';

const STORAGE_KEY = 'layout-settings';

/** `link` is the same hue, dark enough to read as text on white. */
export const themeColours = {
  '#2EA7E0': { name: '晴空蓝', link: '#0b74a8' },
  '#2F54EB': { name: '深海蓝', link: '#2f54eb' },
  '#13A8A8': { name: '湖水青', link: '#08797c' },
  '#389E0D': { name: '草木绿', link: '#237804' },
  '#D48806': { name: '麦穗黄', link: '#945b00' },
  '#FA541C': { name: '柿子橙', link: '#c2380a' },
  '#F5222D': { name: '朱砂红', link: '#cf1322' },
  '#722ED1': { name: '葡萄紫', link: '#722ed1' },
};
export type ThemeColour = keyof typeof themeColours;

// Each falls back by itself, so a release that adds an option keeps the others.
const Settings = z.object({
  menuTheme: z.enum(['light', 'dark']).catch('light'),
  colour: z.enum(Object.keys(themeColours) as ThemeColour[]).catch('#2EA7E0'),
  navigation: z.enum(['side', 'top']).catch('side'),
  contentWidth: z.enum(['fixed', 'fluid']).catch('fixed'),
  fixedHeader: z.boolean().catch(true),
  hideHeaderOnScroll: z.boolean().catch(false),
  fixedSidebar: z.boolean().catch(true),
  collapsedSidebar: z.boolean().catch(false),
  colourWeak: z.boolean().catch(false),
  multiTab: z.boolean().catch(true),
  /** Zero is never. */
  lockAfterMinutes: z.int().min(0).catch(30),
});
export type Settings = z.infer<typeof Settings>;

export const settings = createSlice({
  name: 'settings',
  initialState: () => readStored(STORAGE_KEY, Settings) ?? Settings.parse({}),
  reducers: {
    changed: (state, { payload }: PayloadAction<Partial<Settings>>) => ({ ...state, ...payload }),
    reset: () => Settings.parse({}),
  },
});

export function saveSettings(current: Settings): void {
  writeStored(STORAGE_KEY, current);
}
