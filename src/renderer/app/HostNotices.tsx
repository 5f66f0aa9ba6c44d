import { App } from 'antd';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Incident } from '@shared/host/bridge';
import { REJECTED } from '@base/failure';
import { confirmDiscard } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { useHostEvent } from '@base/host/use-host-event';
import { followLogin, leaveEndedLogin } from '@base/login/sign-out';
import { useHasUnsavedInput } from '@base/store/store';

const incidentNotices: Record<Incident, { title: string; description: string }> = {
  serverRestarted: {
    title: '本机数据服务已重新启动',
    description: '它刚才意外退出了。已保存的数据和正在填写的内容都还在。',
  },
  rendererRestarted: {
    title: '界面已重新载入',
    description: '它刚才意外退出了。已保存的数据不受影响，尚未保存的内容请重新填写。',
  },
};

const LOGIN_ENDED = '账号已到期、被冻结，或密码已被更改。请重新登录；如有疑问，请联系管理员。';

/** The page's side of its host's duties: crashes, ended logins, and quitting over unsaved input. */
export function HostNotices(): ReactNode {
  const { notification } = App.useApp();
  const hasUnsavedInput = useHasUnsavedInput();
  useEffect(() => void bridge.setUnsaved(hasUnsavedInput), [hasUnsavedInput]);

  async function showIncidents(): Promise<void> {
    for (const incident of await bridge.takeIncidents()) {
      notification.warning({ key: incident, duration: false, ...incidentNotices[incident] });
    }
  }
  const showMissed = useEffectEvent(showIncidents);
  useEffect(() => void showMissed(), []);
  useHostEvent('incident', () => void showIncidents());

  useHostEvent('loginEnded', (how) => {
    void (how === 'pushed'
      ? leaveEndedLogin('expired', LOGIN_ENDED)
      : leaveEndedLogin('rejected', REJECTED));
  });
  useHostEvent('loginChanged', followLogin);
  useHostEvent('quitRequested', () => {
    void confirmDiscard('退出').then((isConfirmed) => (isConfirmed ? bridge.quit() : undefined));
  });
  return null;
}
