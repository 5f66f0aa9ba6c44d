import { use } from 'react';
import { useStore } from 'react-redux';
import { useNavigate } from 'react-router-dom';
import { confirmDiscard, feedback } from '@base/feedback';
import { useAppDispatch, useAppSelector, type State } from '@base/store/store';
import { planClose, tabs, type ClosePlan, type CloseScope } from '@base/store/tabs';
import { OwnTab } from './own-tab';

export interface TabActions {
  close: (url: string, scope: CloseScope) => Promise<void>;
  refresh: (url: string) => Promise<void>;
}

function useClosing(): {
  plan: (url: string, scope: CloseScope) => ClosePlan;
  carryOut: (plan: ClosePlan) => void;
} {
  // Read when asked, since a screen may close itself after a long wait.
  const store = useStore<State>();
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  return {
    plan: (url, scope) =>
      planClose(
        store.getState().tabs.open.map((tab) => tab.url),
        // The window's address: inside a tab, the router gives that tab's own.
        location.pathname + location.search,
        url,
        scope,
      ),
    carryOut(plan) {
      if ('refusal' in plan) return feedback.warning(plan.refusal);
      void navigate(plan.next, { replace: true });
      dispatch(tabs.actions.closed(plan.closing));
    },
  };
}

export function useTabActions(): TabActions {
  const unsaved = useAppSelector((state) => state.tabs.unsaved);
  const dispatch = useAppDispatch();
  const { plan, carryOut } = useClosing();

  const mayDiscard = async (urls: string[], action: string): Promise<boolean> =>
    !Object.values(unsaved).some((url) => urls.includes(url)) || confirmDiscard(action);

  return {
    async close(url, scope) {
      const planned = plan(url, scope);
      if ('refusal' in planned || (await mayDiscard(planned.closing, '关闭'))) carryOut(planned);
    },
    async refresh(url) {
      if (await mayDiscard([url], '刷新')) dispatch(tabs.actions.refreshed(url));
    },
  };
}

/** For a screen whose work is done. It asks nothing, and goes to `next` if given one. */
export function useCloseOwnTab(): (next?: string) => void {
  const { url } = use(OwnTab);
  const { plan, carryOut } = useClosing();
  return (next) => carryOut(next ? { closing: [url], next } : plan(url, 'self'));
}
