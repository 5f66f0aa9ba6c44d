import { useEffect, useState, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { onRestart } from '@base/login/restart';
import { createStore } from '@base/store/store';
import { OfflineBanner } from '@kit/api';
import { ErrorBoundary } from '@kit/page';
import { Gate } from './Gate';
import { HostNotices } from './HostNotices';
import { Theme } from './settings/Theme';

export function App(): ReactNode {
  const [run, setRun] = useState(() => ({ number: 0, store: createStore() }));
  useEffect(
    () => onRestart(() => setRun(({ number }) => ({ number: number + 1, store: createStore() }))),
    [],
  );

  return (
    <Provider store={run.store}>
      {/* Outside the key, so that a message survives the restart that it announces. */}
      <Theme>
        <BrowserRouter key={run.number} useTransitions={false}>
          <HostNotices />
          <OfflineBanner />
          <ErrorBoundary>
            <Gate />
          </ErrorBoundary>
        </BrowserRouter>
      </Theme>
    </Provider>
  );
}
