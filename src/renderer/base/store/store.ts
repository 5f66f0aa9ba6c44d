import { useDispatch, useSelector } from 'react-redux';
import {
  combineSlices,
  configureStore,
  type EnhancedStore,
  type ThunkDispatch,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { api, connectivity } from './api';
import { saveSettings, settings } from './settings';
import { tabs } from './tabs';

const reducer = combineSlices(api, connectivity, settings, tabs);

export type State = ReturnType<typeof reducer>;

export function createStore(): EnhancedStore<State> {
  const store = configureStore({
    reducer,
    middleware: (defaults) => defaults().concat(api.middleware),
  });
  let saved = store.getState();
  store.subscribe(() => {
    const state = store.getState();
    if (state.settings !== saved.settings) saveSettings(state.settings);
    saved = state;
  });
  return store;
}

export const useAppSelector = useSelector.withTypes<State>();
export const useHasUnsavedInput = (): boolean =>
  useAppSelector((state) => Object.keys(state.tabs.unsaved).length > 0);
export const useAppDispatch =
  useDispatch.withTypes<ThunkDispatch<State, undefined, UnknownAction>>();
