import { CheckOutlined } from '@ant-design/icons';
import { Button, Drawer, Flex, Form, Segmented, Select, Switch } from 'antd';
import type { ReactNode } from 'react';
import { settings, themeColours, type Settings, type ThemeColour } from '@base/store/settings';
import { useAppDispatch, useAppSelector } from '@base/store/store';
import { DeskOptions } from './DeskOptions';

const lockDelays = [0, 2, 5, 10, 30].map((value) => ({
  value,
  label: value ? `${value} 分钟没有操作` : '从不',
}));

type Toggle = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

export function SettingsDrawer({
  open,
  onClose,
}: {
  open: boolean;
  onClose: () => void;
}): ReactNode {
  const current = useAppSelector((state) => state.settings);
  const dispatch = useAppDispatch();
  const change = (changes: Partial<Settings>): void =>
    void dispatch(settings.actions.changed(changes));

  function choice<Name extends 'menuTheme' | 'navigation' | 'contentWidth'>(
    name: Name,
    label: string,
    options: Record<Settings[Name], string>,
  ): ReactNode {
    return (
      <Form.Item label={label}>
        <Segmented<string>
          aria-label={label}
          options={Object.entries<string>(options).map(([value, text]) => ({ value, label: text }))}
          value={current[name]}
          onChange={(value) => change({ [name]: value })}
        />
      </Form.Item>
    );
  }

  function toggle(name: Toggle, label: string, whyNot?: string): ReactNode {
    return (
      <Form.Item label={label} extra={whyNot}>
        <Switch
          aria-label={label}
          checked={current[name]}
          disabled={Boolean(whyNot)}
          onChange={(isOn) => change({ [name]: isOn })}
        />
      </Form.Item>
    );
  }

  const swatches = (Object.keys(themeColours) as ThemeColour[]).map((colour) => (
    <Button
      key={colour}
      size="small"
      title={themeColours[colour].name}
      aria-label={themeColours[colour].name}
      aria-pressed={colour === current.colour}
      icon={<CheckOutlined style={{ opacity: colour === current.colour ? 1 : 0 }} />}
      style={{ background: colour, color: 'white', border: 0 }}
      onClick={() => change({ colour })}
    />
  ));

  return (
    <Drawer
      title="界面设置"
      size={420}
      open={open}
      onClose={onClose}
      extra={<Button onClick={() => dispatch(settings.actions.reset())}>恢复默认</Button>}
    >
      <Form labelCol={{ flex: '120px' }} labelAlign="left" colon={false}>
        {choice('menuTheme', '菜单风格', { light: '亮色', dark: '暗色' })}
        <Form.Item label="主题色">
          <Flex gap={4} wrap>
            {swatches}
          </Flex>
        </Form.Item>
        {choice('navigation', '导航位置', { side: '侧边', top: '顶部' })}
        {choice('contentWidth', '内容宽度', { fixed: '定宽', fluid: '流式' })}
        {toggle('fixedHeader', '固定顶栏')}
        {toggle(
          'hideHeaderOnScroll',
          '下滑时隐藏顶栏',
          current.fixedHeader ? undefined : '固定顶栏时可用',
        )}
        {toggle(
          'fixedSidebar',
          '固定侧边菜单',
          current.navigation === 'side' ? undefined : '侧边导航时可用',
        )}
        {toggle('colourWeak', '色弱模式')}
        {toggle('multiTab', '多标签页')}
        <Form.Item label="自动锁屏">
          <Select
            aria-label="自动锁屏"
            options={lockDelays}
            value={current.lockAfterMinutes}
            onChange={(lockAfterMinutes) => change({ lockAfterMinutes })}
          />
        </Form.Item>
        <DeskOptions />
      </Form>
    </Drawer>
  );
}
