import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { paths } from '@base/addresses/paths';
import { PageButton } from '@kit/controls';

interface Props extends Pick<ButtonProps, 'type' | 'disabled' | 'children'> {
  preset: Parameters<typeof paths.signUp>[0];
}

/** Opens 报名缴费 with the student, the class or both already chosen. */
export function SignUpButton({ preset, children = '报名缴费', ...button }: Props): ReactNode {
  return (
    <PageButton {...button} access="charge:add" to={paths.signUp(preset)}>
      {children}
    </PageButton>
  );
}
