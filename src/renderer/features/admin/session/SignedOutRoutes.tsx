import type { ReactNode } from 'react';
import { Link, Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { NO_REGISTRATION, NO_SMS } from '@shared/admin';
import { paths, withQuery } from '@base/addresses/paths';
import { EntryLayout, lazy } from '@kit/page';
import { Notice } from './parts';
import { Login, type LoginProps } from './sign-in/Login';
import { SignOnReturn } from './sign-in/SignOn';

const PasswordReset = lazy(() => import('./PasswordReset'));
const Recovery = lazy(() => import('./Recovery'));
const Register = lazy(() => import('./Register'));

const closed = <Notice subTitle={`${NO_REGISTRATION}。`} />;
const submitted = (
  <Notice status="success" title="请等待审批" subTitle="总部管理员批准后，就可以用这个账号登录。" />
);
const askAdministrator = <Notice subTitle={`${NO_SMS}，请联系管理员重置密码。`} />;
const forAdministrators = (
  <div style={{ marginTop: 12, textAlign: 'center' }}>
    <Link to={paths.recovery}>我就是总部管理员，用恢复码重置</Link>
  </div>
);

function page(caption: string, content: ReactNode): ReactNode {
  return (
    <EntryLayout caption={caption} width={540}>
      {content}
    </EntryLayout>
  );
}

/** The only pages that open without a login. */
export function SignedOutRoutes(props: LoginProps): ReactNode {
  const { pathname, search } = useLocation();
  const { hasSms = false, isRegistrationOpen = false, hasRecoveryCode } = props.status ?? {};
  const ticket = pathname === '/' && new URLSearchParams(search).get('ticket');
  if (ticket) return <SignOnReturn ticket={ticket} />;

  const isWorthReturningTo = pathname !== '/' && pathname !== '/user';
  const login = withQuery(paths.login, isWorthReturningTo ? { redirect: pathname + search } : {});
  const registration = (content: ReactNode): ReactNode =>
    page('注册', isRegistrationOpen ? content : closed);

  return (
    <Routes>
      <Route path={paths.login} element={<Login {...props} />} />
      <Route path={paths.register} element={registration(<Register hasSms={hasSms} />)} />
      <Route path={paths.registerResult} element={registration(submitted)} />
      <Route
        path={paths.passwordReset}
        element={page(
          '找回密码',
          <>
            {hasSms ? <PasswordReset /> : askAdministrator}
            {hasRecoveryCode !== undefined && forAdministrators}
          </>,
        )}
      />
      <Route
        path={paths.recovery}
        element={page('重置管理员密码', <Recovery hasCode={Boolean(hasRecoveryCode)} />)}
      />
      <Route path="*" element={<Navigate to={login} replace />} />
    </Routes>
  );
}
