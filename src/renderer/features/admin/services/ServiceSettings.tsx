import type { ReactNode } from 'react';
import { services } from '@shared/admin';
import { useRead } from '@kit/api';
import { Loaded } from '@kit/display';
import { ServiceCard } from './ServiceCard';

export default function ServiceSettings(): ReactNode {
  return (
    <Loaded reading={useRead(services.list, {})}>
      {(states) => (
        <div className="form-grid" style={{ '--columns': 2, gap: 12 }}>
          {states.map((state) => (
            <ServiceCard
              key={state.service}
              state={state}
              publicUrl={
                states.find((other) => other.service === 'site' && other.isEnabled)?.values[
                  'publicUrl'
                ]
              }
            />
          ))}
        </div>
      )}
    </Loaded>
  );
}
