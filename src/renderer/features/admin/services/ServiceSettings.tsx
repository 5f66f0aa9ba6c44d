import type { ReactNode } from 'react';
import { outsideServices, services, type ServiceState } from '@shared/admin';
import { useRead } from '@kit/api';
import { Loaded } from '@kit/display';
import { ServiceCard } from './ServiceCard';

function addressFor({ service }: ServiceState, states: ServiceState[]): string | undefined {
  const sites = outsideServices[service].reachedAt?.flatMap((site) =>
    states.filter((other) => other.service === site && other.isEnabled),
  );
  return sites?.[0]?.values['publicUrl'];
}

export default function ServiceSettings(): ReactNode {
  return (
    <Loaded reading={useRead(services.list, {})}>
      {(states) => (
        <div className="form-grid" style={{ '--columns': 2, gap: 12 }}>
          {states.map((state) => (
            <ServiceCard key={state.service} state={state} publicUrl={addressFor(state, states)} />
          ))}
        </div>
      )}
    </Loaded>
  );
}
