import { Select } from 'antd';
import type { ReactNode } from 'react';
import { HOME_PATH, isCampus, type Campus } from '@shared/platform';
import { session } from '@shared/admin';
import { restart } from '@base/login/restart';
import { useSession } from '@base/login/session';
import { Note } from '@kit/display';
import { Field, FormDialog } from '@kit/form';

export function nameOfWorkplace(place: Campus): string {
  return isCampus(place) ? place.departName : '总部';
}

export function SwitchCampusDialog({
  warning,
  onClose,
}: {
  warning?: string;
  onClose: () => void;
}): ReactNode {
  const { user, workplace, workplaces } = useSession();
  const options = workplaces.map((place) => ({
    value: place.orgCode,
    label: nameOfWorkplace(place),
  }));
  return (
    <FormDialog
      title="切换校区"
      width={450}
      submitText="切换"
      endpoint={session.selectCampus}
      initialValues={{ username: user.username, orgCode: workplace?.orgCode }}
      guardsInput={false}
      onDone={() => restart(HOME_PATH)}
      onClose={onClose}
    >
      <Field name="orgCode" label="校区" required>
        <Select autoFocus allowClear showSearch={{ optionFilterProp: 'label' }} options={options} />
      </Field>
      <Note
        type={warning ? 'warning' : 'info'}
        title={`切换后会关闭所有标签页，这个登录的其他窗口也一样。${warning ?? ''}`}
      />
    </FormDialog>
  );
}
