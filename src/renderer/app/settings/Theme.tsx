import { App, ConfigProvider, type ThemeConfig } from 'antd';
import zhCN from 'antd/es/locale/zh_CN';
import { useEffect, useMemo, type ReactNode } from 'react';
import { FeedbackOutlet } from '@base/feedback';
import { themeColours } from '@base/store/settings';
import { useAppSelector } from '@base/store/store';

const FONTS = "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
const QUIET_TEXT = 'rgba(0, 0, 0, 0.58)';
const RED = '#cf1322';
const GREEN = '#237804';
const AMBER = '#ad4e00';
const BUTTONS = { autoInsertSpace: false };

export function Theme({ children }: { children: ReactNode }): ReactNode {
  const { colour, colourWeak } = useAppSelector(({ settings }) => settings);
  useEffect(
    () => void document.documentElement.classList.toggle('colour-weak', colourWeak),
    [colourWeak],
  );

  const { link } = themeColours[colour];
  const theme = useMemo(
    (): ThemeConfig => ({
      token: {
        colorPrimary: colour,
        colorInfo: colour,
        colorLink: link,
        colorBgLayout: '#f3f5f8',
        // antd's own greys, red, green and amber are too pale to read as text.
        colorTextDescription: QUIET_TEXT,
        colorTextPlaceholder: QUIET_TEXT,
        colorPrimaryText: link,
        colorError: RED,
        colorSuccessText: GREEN,
        colorWarningText: AMBER,
        green: GREEN,
        fontFamily: FONTS,
        // A clerk's next key must never wait for an animation, least of all on a PC with no GPU.
        motion: false,
      },
      components: {
        // Text in the theme's colour, and white text on it, need the darker shade.
        Button: { colorPrimary: link, colorPrimaryHover: link },
        Checkbox: { colorPrimary: link },
        Descriptions: { labelColor: QUIET_TEXT },
        Pagination: { colorPrimary: link },
        Radio: { colorPrimary: link },
        Switch: { colorPrimary: link },
        Tabs: { itemSelectedColor: link, itemHoverColor: link },
        Tree: { colorPrimary: link },
        Form: { itemMarginBottom: 22, verticalLabelPadding: '0 0 2px' },
        Menu: {
          itemHeight: 34,
          itemMarginBlock: 2,
          itemSelectedColor: link,
          subMenuItemSelectedColor: link,
          darkItemSelectedBg: link,
        },
        // Most desks have a 1366×768 screen.
        Table: { cellPaddingBlockSM: 4 },
        Tag: {
          colorSuccess: GREEN,
          colorWarning: AMBER,
          colorInfo: link,
        },
      },
    }),
    [colour, link],
  );

  return (
    <ConfigProvider locale={zhCN} theme={theme} button={BUTTONS}>
      <App message={{ maxCount: 3, top: 48 }}>
        <FeedbackOutlet />
        {children}
      </App>
    </ConfigProvider>
  );
}
