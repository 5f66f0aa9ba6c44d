import { Form, Switch } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import type { DeskSettings } from '@shared/host/bridge';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';

const options: [keyof DeskSettings, string][] = [
  ['staysInTray', '关窗后留在托盘'],
  ['startsAtLogin', '开机自动启动'],
];

/** The host keeps these, and a browser has none. */
export function DeskOptions(): ReactNode {
  const [current, setCurrent] = useState<DeskSettings | null>(null);
  useEffect(() => void bridge.getDeskSettings().then(setCurrent), []);
  if (!current) return null;

  async function change(name: keyof DeskSettings, wanted: DeskSettings): Promise<void> {
    const settled = await bridge.setDeskSettings(wanted).catch(() => current);
    setCurrent(settled);
    if (settled?.[name] !== wanted[name])
      feedback.warning('系统没有允许这项更改，请在系统设置里检查');
  }

  return options.map(([name, label]) => (
    <Form.Item key={name} label={label}>
      <Switch
        aria-label={label}
        checked={current[name]}
        onChange={(isOn) => void change(name, { ...current, [name]: isOn })}
      />
    </Form.Item>
  ));
}
