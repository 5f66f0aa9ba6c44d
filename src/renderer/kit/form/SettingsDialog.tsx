import { useState, type ReactNode } from 'react';
import { changedFields, isCampus, isSame, type Endpoint, type Merging } from '@shared/platform';
import { useSession } from '@base/login/session';
import { CatchUp } from './CatchUp';
import { FormDialog } from './FormDialog';
import type { Values } from './use-command-form';

interface Props {
  title: string;
  endpoint: Endpoint;
  /** As they are now, from a `useRead`. */
  stored: Values;
  /** The record under which the log keeps their changes; by default, head office. */
  recordId?: string | null;
  merging?: Merging;
  /** By default, the fields that were changed. */
  toInput?: (values: Values, base: Values) => object;
  width?: number;
  columns?: number;
  onClose?: () => void;
  children: ReactNode;
}

/** Edits values that have no `version`. It numbers the states that it sees, and so can catch up too. */
export function SettingsDialog(props: Props): ReactNode {
  const headOffice = useSession().workplaces.find((place) => !isCampus(place));
  const { stored, merging, toInput = changedFields, children, ...dialog } = props;
  const { recordId = headOffice?.id ?? null } = props;
  const [seen, setSeen] = useState({ stored, version: 1 });
  if (!isSame(stored, seen.stored)) setSeen({ stored, version: seen.version + 1 });
  const latest: Values = { ...seen.stored, version: seen.version };
  const [base, setBase] = useState(latest);

  return (
    <FormDialog {...dialog} initialValues={latest} toInput={(values) => toInput(values, base)}>
      <CatchUp
        recordId={recordId}
        base={base}
        latest={latest}
        merging={merging}
        onCaughtUp={setBase}
      />
      {children}
    </FormDialog>
  );
}
