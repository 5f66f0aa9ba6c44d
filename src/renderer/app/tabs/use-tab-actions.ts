import { useNavigate } from 'react-router-dom';
import { confirmDiscard, feedback } from '../../kit/feedback';
import { useAppDispatch, useAppSelector } from '../store';
import { planClose, tabs, type CloseScope } from './tabs';

export interface TabActions {
  close: (url: string, scope: CloseScope) => Promise<void>;
  refresh: (url: string) => Promise<void>;
}

export function useTabActions(activeUrl: string): TabActions {
  const { open, unsaved } = useAppSelector((state) => state.tabs);
  const dispatch = useAppDispatch();
  const navigate = useNavigate();

  const mayDiscard = async (urls: string[], action: string): Promise<boolean> =>
    !Object.values(unsaved).some((url) => urls.includes(url)) || confirmDiscard(action);

  return {
    async close(url, scope) {
      const plan = planClose(
        open.map((tab) => tab.url),
        activeUrl,
        url,
        scope,
      );
      if ('refusal' in plan) return feedback.warning(plan.refusal);
      if (!(await mayDiscard(plan.closing, '关闭'))) return;
      void navigate(plan.next, { replace: true });
      dispatch(tabs.actions.closed(plan.closing));
    },
    async refresh(url) {
      if (await mayDiscard([url], '刷新')) dispatch(tabs.actions.refreshed(url));
    },
  };
}
