import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { z } from '@shared/zod';
import { readStored, writeStored } from '../../app/host/local-storage';

const LOCKED_KEY = 'locked';
const COLLEAGUES_KEY = 'desk-colleagues';
const MOST_COLLEAGUES = 6;

/** Stored, so that reloading the page or restarting the app is no way round it. */
export const storeLock = (isLocked: boolean): void => writeStored(LOCKED_KEY, isLocked);
export const isLockStored = (): boolean => readStored(LOCKED_KEY, z.boolean()) ?? false;

export const lock = createSlice({
  name: 'isLocked',
  initialState: isLockStored,
  reducers: { changed: (_state, { payload }: PayloadAction<boolean>) => payload },
});

const Colleague = z.object({ username: z.string(), realname: z.string() });
export type Colleague = z.infer<typeof Colleague>;

/** Those who have lately worked at this desk, starting with `present`. */
export function colleaguesWith({ username, realname }: Colleague): Colleague[] {
  const known = readStored(COLLEAGUES_KEY, z.array(Colleague)) ?? [];
  const others = known.filter((colleague) => colleague.username !== username);
  const all = [{ username, realname }, ...others].slice(0, MOST_COLLEAGUES);
  writeStored(COLLEAGUES_KEY, all);
  return all;
}
