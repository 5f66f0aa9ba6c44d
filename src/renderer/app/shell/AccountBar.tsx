import {
  DownOutlined,
  EnvironmentOutlined,
  SettingOutlined,
  UserOutlined,
} from '@ant-design/icons';
import { Button, Dropdown, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '@base/addresses/paths';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { setLocked, useIsLocked } from '@base/login/lock';
import { NO_CAMPUS, useSession } from '@base/login/session';
import { signOut } from '@base/login/sign-out';
import { useHasUnsavedInput } from '@base/store/store';
import { Bell, ChangePasswordDialog, nameOfWorkplace, SwitchCampusDialog } from '@features/admin';
import { offlineWarning } from '@features/desk';
import { Finder } from '@features/overview';
import { SettingsDrawer } from '../settings/SettingsDrawer';

export function AccountBar(): ReactNode {
  const { user, workplace, workplaces, isDemo } = useSession();
  const hasUnsavedInput = useHasUnsavedInput();
  const isLocked = useIsLocked();
  const navigate = useNavigate();
  const [shown, setShown] = useState<'password' | 'campus' | 'settings'>();
  const close = (): void => setShown(undefined);
  const warning = hasUnsavedInput ? '还有未保存的内容，继续将丢失它们。' : undefined;

  function switchCampus(): void {
    if (workplaces.length === 0) feedback.warning(NO_CAMPUS);
    else setShown('campus');
  }

  function changePassword(): void {
    if (user.username) setShown('password');
    else feedback.warning('当前系统无登陆用户!');
  }

  async function logOut(): Promise<void> {
    const question = {
      title: '真的要注销登录吗 ?',
      content: (warning ?? '') + offlineWarning(await bridge.getOfflineStatus()),
    };
    if (await feedback.confirm(question)) await signOut(paths.login);
  }

  const items = [
    { key: 'lock', label: '锁屏或换人', onClick: () => setLocked(true) },
    { key: 'password', label: '修改密码', onClick: changePassword },
    ...(workplaces.length === 1
      ? []
      : [{ key: 'campus', label: '切换校区', onClick: switchCampus }]),
    { key: 'diagnostics', label: '诊断', onClick: () => void navigate('/test/home') },
    { key: 'logout', label: '退出登录', onClick: () => void logOut() },
  ];
  const place = (
    <>
      <EnvironmentOutlined aria-hidden /> {workplace ? nameOfWorkplace(workplace) : '未设置校区'}
    </>
  );

  return (
    <div className="account-bar">
      {!isLocked && <Finder />}
      {isDemo && <Tag color="warning">演示</Tag>}
      {workplaces.length === 1 ? (
        <span className="workplace">{place}</span>
      ) : (
        <Button type="text" title="切换校区" onClick={switchCampus}>
          {place}
        </Button>
      )}
      <Bell isLocked={isLocked} />
      <Dropdown menu={{ items }} trigger={['click']}>
        <Button type="text" aria-label={`账号：${user.realname}`} icon={<UserOutlined />}>
          <span className="user-name">{user.realname}</span>
          <DownOutlined className="user-name" />
        </Button>
      </Dropdown>
      <Button
        type="text"
        aria-label="界面设置"
        title="界面设置"
        icon={<SettingOutlined />}
        onClick={() => setShown('settings')}
      />

      {shown === 'password' && <ChangePasswordDialog warning={warning} onClose={close} />}
      {shown === 'campus' && <SwitchCampusDialog warning={warning} onClose={close} />}
      <SettingsDrawer open={shown === 'settings'} onClose={close} />
    </div>
  );
}
