import {
  AccountBookOutlined,
  AppstoreOutlined,
  BarChartOutlined,
  BookOutlined,
  CalendarOutlined,
  FileTextOutlined,
  FolderOutlined,
  HomeOutlined,
  LinkOutlined,
  NotificationOutlined,
  PayCircleOutlined,
  ReadOutlined,
  ScanOutlined,
  SettingOutlined,
  ShopOutlined,
  StarOutlined,
  TeamOutlined,
  TrophyOutlined,
} from '@ant-design/icons';
import type { ComponentType, ReactNode } from 'react';

/** What a menu entry's `icon` may name. */
export const menuIcons: Record<string, { label: string; Icon: ComponentType }> = {
  home: { label: '房子', Icon: HomeOutlined },
  'pay-circle': { label: '钱币', Icon: PayCircleOutlined },
  team: { label: '人群', Icon: TeamOutlined },
  read: { label: '课本', Icon: ReadOutlined },
  setting: { label: '齿轮', Icon: SettingOutlined },
  'account-book': { label: '账本', Icon: AccountBookOutlined },
  appstore: { label: '方块', Icon: AppstoreOutlined },
  'bar-chart': { label: '图表', Icon: BarChartOutlined },
  book: { label: '书', Icon: BookOutlined },
  calendar: { label: '日历', Icon: CalendarOutlined },
  'file-text': { label: '文件', Icon: FileTextOutlined },
  folder: { label: '文件夹', Icon: FolderOutlined },
  link: { label: '链接', Icon: LinkOutlined },
  notification: { label: '喇叭', Icon: NotificationOutlined },
  scan: { label: '扫码', Icon: ScanOutlined },
  shop: { label: '门店', Icon: ShopOutlined },
  star: { label: '星星', Icon: StarOutlined },
  trophy: { label: '奖杯', Icon: TrophyOutlined },
};

/** Undefined for a name that this app has no picture for. */
export function menuIcon(name: string | null | undefined): ReactNode {
  const Icon = menuIcons[name ?? '']?.Icon;
  return Icon && <Icon aria-hidden />;
}
