// What a screen may know of, and tell, the tab that it is in.
import { createContext, use, useEffect, useId } from 'react';
import { useAppDispatch } from '../store';
import { tabs } from './tabs';

/** Outside any tab, as in the header's dialogs, `url` is empty. */
export const OwnTab = createContext({ url: '', isActive: true });

export function useIsTabActive(): boolean {
  return use(OwnTab).isActive;
}

export function useTabTitle(title: string | undefined): void {
  const { url } = use(OwnTab);
  const dispatch = useAppDispatch();
  useEffect(() => {
    if (title) dispatch(tabs.actions.named({ url, title }));
  }, [dispatch, url, title]);
}

/** While true, closing the tab, logging out and quitting all ask first. */
export function useUnsaved(hasUnsavedInput: boolean): void {
  const { url } = use(OwnTab);
  const formId = useId();
  const dispatch = useAppDispatch();
  useEffect(() => {
    if (!hasUnsavedInput) return undefined;
    dispatch(tabs.actions.edited({ formId, url }));
    return () => void dispatch(tabs.actions.settled(formId));
  }, [dispatch, formId, url, hasUnsavedInput]);
}
