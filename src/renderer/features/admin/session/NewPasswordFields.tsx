import { Input } from 'antd';
import type { ReactNode } from 'react';
import { fieldErrorsOf, z, type FieldError } from '@shared/platform';
import { newPassword, passwordsMatch } from '@shared/admin';
import { Field } from '@kit/form';

const TypedTwice = z.object(newPassword).check(passwordsMatch);

/** For a call that takes the password once, which leaves the second typing for the form to check. */
export function mismatchIn(values: object): FieldError[] {
  const { error } = TypedTwice.safeParse(values);
  return error ? fieldErrorsOf(error) : [];
}

export function NewPasswordFields(props: { label: string; autoFocus?: boolean }): ReactNode {
  const { label, autoFocus } = props;
  return (
    <>
      <Field name="password" label={label} required>
        <Input.Password autoFocus={autoFocus} autoComplete="new-password" placeholder="至少 6 位" />
      </Field>
      <Field name="confirmpassword" label={`确认${label}`} required>
        <Input.Password autoComplete="new-password" />
      </Field>
    </>
  );
}
