import { Result } from 'antd';
import type { ReactNode } from 'react';
import { Link, Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { paths, withQuery } from '../../app/paths';
import { EntryLayout } from '../setup/EntryLayout';
import { Login, type LoginProps } from './Login';

function AskAdministrator({ caption, advice }: { caption: string; advice: string }): ReactNode {
  return (
    <EntryLayout caption={caption} width={500}>
      <Result subTitle={advice} extra={<Link to={paths.login}>返回登录</Link>} />
    </EntryLayout>
  );
}

/** The only pages that open without a login. */
export function SignedOutRoutes(props: LoginProps): ReactNode {
  const { pathname, search } = useLocation();
  const isWorthReturningTo = pathname !== '/' && pathname !== '/user';
  const login = withQuery(paths.login, isWorthReturningTo ? { redirect: pathname + search } : {});
  const registration = (
    <AskAdministrator caption="注册" advice="本机构没有开放自助注册，请联系管理员开通账号。" />
  );
  const reset = (
    <AskAdministrator caption="找回密码" advice="本机构没有开通短信验证，请联系管理员重置密码。" />
  );

  return (
    <Routes>
      <Route path={paths.login} element={<Login {...props} />} />
      <Route path="/user/register" element={registration} />
      <Route path="/user/register-result" element={registration} />
      <Route path={paths.passwordReset} element={reset} />
      <Route path="*" element={<Navigate to={login} replace />} />
    </Routes>
  );
}
