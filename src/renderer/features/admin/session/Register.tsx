import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { fieldErrorsOf } from '@shared/platform';
import { NewUsername, signIn, SmsMode, UserFields } from '@shared/admin';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { PhoneInput } from '@kit/controls';
import { CommandForm, Field, useCommandForm } from '@kit/form';
import { useDebounced } from '@kit/hooks';
import { mismatchIn, NewPasswordFields } from './NewPasswordFields';
import { BackToLogin, CodeField, SubmitButton } from './parts';

// Longer than staff forms wait, since a visitor's look-ups are counted.
const TYPING_PAUSE_MS = 800;

/** The wire lets older clients leave the name out, but whoever approves needs it. */
const Named = UserFields.pick({ realname: true });

function UsernameField(): ReactNode {
  const typed = NewUsername.safeParse(Form.useWatch<string>('username')).data;
  const username = useDebounced(typed, TYPING_PAUSE_MS);
  const { failure } = useRead(signIn.isFree, username ? { username } : null, { quiet: true });
  const complaint = typed && typed === username ? failure?.fieldErrors?.[0]?.message : undefined;
  return (
    <Field name="username" label="登录账号" required complaint={complaint}>
      <Input autoComplete="username" placeholder="字母或数字" />
    </Field>
  );
}

export default function Register({ hasSms }: { hasSms: boolean }): ReactNode {
  const navigate = useNavigate();
  const state = useCommandForm({
    endpoint: signIn.register,
    initialValues: { phone: '' },
    guardsInput: false,
    findFaults(values) {
      const { error } = Named.safeParse(values);
      return [...(error ? fieldErrorsOf(error) : []), ...mismatchIn(values)];
    },
    onDone: () => void navigate(paths.registerResult, { replace: true }),
  });

  return (
    <CommandForm state={state}>
      <div className="form-grid" style={{ '--columns': 2 }}>
        <Field name="realname" label="姓名" required>
          <Input autoFocus placeholder="真实姓名，便于管理员核对" />
        </Field>
        <UsernameField />
        <NewPasswordFields label="密码" />
        <Field name="phone" label="手机号" required as={PhoneInput} />
        {hasSms && (
          <CodeField
            name="smscode"
            required
            recipient={() => ({
              mobile: state.form.getFieldsValue().phone,
              smsmode: SmsMode.register,
            })}
          />
        )}
        <Field name="email" label="邮箱">
          <Input inputMode="email" />
        </Field>
      </div>
      <SubmitButton isBusy={state.isBusy}>提交申请</SubmitButton>
      <BackToLogin />
    </CommandForm>
  );
}
