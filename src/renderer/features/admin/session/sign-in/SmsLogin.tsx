import { MobileOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { signIn, SmsMode } from '@shared/admin';
import { PhoneInput } from '@kit/controls';
import { CommandForm, Field, useCommandForm } from '@kit/form';
import { CodeField, SubmitButton } from '../parts';

export default function SmsLogin({ onDone }: { onDone: () => void }): ReactNode {
  const state = useCommandForm({
    endpoint: signIn.bySms,
    initialValues: { mobile: '' },
    guardsInput: false,
    onDone,
  });
  return (
    <CommandForm state={state}>
      <Field name="mobile" label="手机号">
        <PhoneInput size="large" autoFocus prefix={<MobileOutlined aria-hidden />} />
      </Field>
      <CodeField
        name="captcha"
        size="large"
        recipient={() => ({ mobile: state.form.getFieldsValue().mobile, smsmode: SmsMode.login })}
      />
      <SubmitButton isBusy={state.isBusy}>登录</SubmitButton>
    </CommandForm>
  );
}
