// What a screen may know of, and tell, the tab that it is in.
import { createContext, use, useEffect, useEffectEvent, useId } from 'react';
import { useAppDispatch } from '@base/store/store';
import { tabs } from '@base/store/tabs';

/** Outside any tab, as in the header's dialogs, `url` is empty. */
export class TabHandle extends EventTarget {
  readonly url: string;
  /** For event handlers. What is drawn by it needs `useIsTabActive`. */
  isActive = true;
  /** A link led here, and promised what the page shows with no filter of the user's. */
  isLinked: boolean;

  constructor(url: string, isLinked = false) {
    super();
    this.url = url;
    this.isLinked = isLinked;
  }

  followLink(): void {
    this.isLinked = true;
    this.dispatchEvent(new Event('link'));
  }

  setActive(isActive: boolean): void {
    const isBack = isActive && !this.isActive;
    this.isActive = isActive;
    // After the paint, so that the tab shows as it was left without waiting for what this sets off.
    if (isBack)
      requestAnimationFrame(() => setTimeout(() => this.dispatchEvent(new Event('return'))));
  }
}

// Two contexts, so that switching tabs redraws only the few parts that ask whether theirs is showing.
export const OwnTab = createContext(new TabHandle(''));
export const IsTabActive = createContext(true);

export function useIsTabActive(): boolean {
  return use(IsTabActive);
}

function useTabEvent(event: 'return' | 'link', action: () => void): void {
  const tab = use(OwnTab);
  const act = useEffectEvent(action);
  useEffect(() => {
    const listener = (): void => act();
    tab.addEventListener(event, listener);
    return () => tab.removeEventListener(event, listener);
  }, [tab, event]);
}

export const useOnReturnToTab = (action: () => void): void => useTabEvent('return', action);
export const useOnLinkToTab = (action: () => void): void => useTabEvent('link', action);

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
