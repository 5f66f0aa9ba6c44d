import { Input, Switch } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import {
  groupOf,
  outsideServices,
  services,
  settingsIn,
  type ServiceState,
  type Setting,
} from '@shared/admin';
import { CodeSelect } from '@kit/controls';
import { Field, Follow, FormDialog } from '@kit/form';

function controlFor({ kind, choices, hint }: Setting, isKept: boolean): ReactElement {
  if (choices) return <CodeSelect known={choices} />;
  if (kind !== 'secret') return <Input placeholder={hint} />;
  return (
    <Input.Password
      autoComplete="new-password"
      placeholder={isKept ? '已设置，留空则不变' : hint}
    />
  );
}

interface Props {
  state: ServiceState;
  onClose: () => void;
}

export function ServiceEditor({ state, onClose }: Props): ReactNode {
  const { service, version, secretsSet } = state;
  const settings = settingsIn(service);
  const columns = settings.length > 6 ? 4 : 2;
  const shown = settings
    .filter((setting) => groupOf(setting) === 'values')
    .map(({ name, suggested }) => [name, state.values[name] ?? suggested] as const);
  const stored = {
    service,
    version,
    isEnabled: state.isEnabled || version === null,
    values: Object.fromEntries(shown),
  };

  return (
    <FormDialog
      title={outsideServices[service].title}
      width={columns * 200 + 200}
      columns={columns}
      endpoint={services.save}
      initialValues={stored}
      onClose={onClose}
    >
      <Follow recordId={state.id} latest={stored} merging={{ groups: ['values'] }} />
      {settings.map((setting) => {
        const isKept = secretsSet.includes(setting.name);
        return (
          <Field
            key={setting.name}
            name={[groupOf(setting), setting.name]}
            label={setting.label}
            required={!isKept && !setting.optionalPart}
            span={setting.kind === 'address' ? 'wide' : undefined}
          >
            {controlFor(setting, isKept)}
          </Field>
        );
      })}
      <Field name="isEnabled" label="启用" as={Switch} />
    </FormDialog>
  );
}
