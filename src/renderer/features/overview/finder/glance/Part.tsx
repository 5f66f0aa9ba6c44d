import { Children, type ReactNode } from 'react';
import type { Endpoint, InputOf, ResultOf, StaffAccess } from '@shared/platform';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
/** Not shown while it has no lines. */
export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    Children.toArray(children).some(Boolean) && (
      <section>
        <h3>{title}</h3>
        <div>{children}</div>
      </section>
    )
  );
}

/** Each part reads with its own right, so a role sees what it would on the student's page. */
export function useReadIfAllowed<E extends Endpoint & { access: StaffAccess }>(
  endpoint: E,
  input: InputOf<E>,
): ResultOf<E> | undefined {
  return useRead(endpoint, useCan(endpoint.access) ? input : null).current;
}
