import { useEffect, useState, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { OfflineBanner } from '../kit/api/OfflineBanner';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { Gate } from './Gate';
import { HostNotices } from './host/HostNotices';
import { onRestart } from './restart';
import { Theme } from './settings/Theme';
import { createStore } from './store';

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
