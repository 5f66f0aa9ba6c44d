import {
  memo,
  Suspense,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type FocusEventHandler,
  type ReactNode,
} from 'react';
import {
  NavigationType,
  parsePath,
  UNSAFE_LocationContext as LocationContext,
  useLocation,
  useNavigationType,
} from 'react-router-dom';
import { AS_LEFT } from '@base/addresses/paths';
import { pageAt, type Page } from '@base/addresses/routing';
import { useAppDispatch, useAppSelector } from '@base/store/store';
import { tabs, withTab } from '@base/store/tabs';
import { Loading, Overlays } from '@kit/display';
import { ErrorBoundary, IsTabActive, OwnTab, TabHandle } from '@kit/page';
import { screens } from '../screens';
import { NotFound } from '../shell/NotFound';

/** Every open tab stays mounted, hidden, which is how it keeps its filters and drafts. */
export function TabPanes({ pages, activeUrl }: { pages: Page[]; activeUrl: string }): ReactNode {
  const { open, unsaved } = useAppSelector((state) => state.tabs);
  const multiTab = useAppSelector(({ settings }) => settings.multiTab);
  const dispatch = useAppDispatch();
  const location = useLocation();
  const isByLink = useNavigationType() === NavigationType.Push && location.state !== AS_LEFT.state;
  // Before the page's own effects, one of which may name the tab.
  useLayoutEffect(() => void dispatch(tabs.actions.opened(activeUrl)), [dispatch, activeUrl]);

  return withTab(open, activeUrl).map(({ url, refreshCount }) => {
    const page = pageAt(pages, url);
    const isActive = url === activeUrl;
    // Unsaved input is kept whatever the settings say.
    const isKept = (multiTab && page?.entry.meta.keepAlive) || Object.values(unsaved).includes(url);
    if (!page || !(isActive || isKept)) return null;
    return (
      <TabPane
        key={`${url} ${refreshCount}`}
        url={url}
        page={page}
        isActive={isActive}
        linkKey={isActive && isByLink ? location.key : undefined}
      />
    );
  });
}

interface PaneProps {
  url: string;
  page: Page;
  isActive: boolean;
  /** If a link has just led here. It differs each time. */
  linkKey: string | undefined;
}

const TabPane = memo(function TabPane({ url, page, isActive, linkKey }: PaneProps): ReactNode {
  const [tab] = useState(() => new TabHandle(url, Boolean(linkKey)));
  useLayoutEffect(() => {
    if (linkKey) tab.followLink();
  }, [tab, linkKey]);
  useLayoutEffect(() => tab.setActive(isActive), [tab, isActive]);
  useOwnScrollPosition(isActive);
  const rememberFocus = useOwnFocus(isActive);

  return (
    <section hidden={!isActive} className="page" onFocus={rememberFocus}>
      <IsTabActive value={isActive}>
        <TabContent tab={tab} page={page} />
      </IsTabActive>
    </section>
  );
});

const TabContent = memo(function TabContent({
  tab,
  page,
}: {
  tab: TabHandle;
  page: Page;
}): ReactNode {
  const Screen = screens[page.entry.component] ?? NotFound;
  // The tab's own address. `<Routes location>` would give it too, but anew whenever the window's
  // changes, which redraws every link of every hidden tab.
  const address = useMemo(() => {
    const blank = { pathname: '/', search: '', hash: '', state: null, key: 'default' };
    return { location: { ...blank, ...parsePath(tab.url) }, navigationType: NavigationType.Pop };
  }, [tab]);

  return (
    <LocationContext value={address}>
      <OwnTab value={tab}>
        <ErrorBoundary>
          <Suspense fallback={<Loading />}>
            <Overlays>
              <Screen />
            </Overlays>
          </Suspense>
        </ErrorBoundary>
      </OwnTab>
    </LocationContext>
  );
});

/** Coming back to a tab, the clerk can type on where they left off. */
function useOwnFocus(isActive: boolean): FocusEventHandler {
  const lastField = useRef<HTMLInputElement>(undefined);
  useEffect(() => {
    if (isActive) lastField.current?.focus({ preventScroll: true });
  }, [isActive]);
  return ({ target }) => {
    if (target instanceof HTMLInputElement) lastField.current = target;
  };
}

function useOwnScrollPosition(isActive: boolean): void {
  const top = useRef(0);
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    window.scrollTo({ top: top.current });
    const remember = (): void => void (top.current = window.scrollY);
    window.addEventListener('scroll', remember);
    return () => window.removeEventListener('scroll', remember);
  }, [isActive]);
}
