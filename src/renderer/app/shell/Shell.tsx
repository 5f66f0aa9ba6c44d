import { MenuFoldOutlined, MenuUnfoldOutlined } from '@ant-design/icons';
import { Button, Drawer, Layout } from 'antd';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { HOME_PATH, hourOf, PRODUCT_NAME } from '@shared/platform';
import { paths } from '@base/addresses/paths';
import { canonicalUrl, pageAt, pagesOf } from '@base/addresses/routing';
import { feedback } from '@base/feedback';
import { useHostEvent } from '@base/host/use-host-event';
import { useIsLocked } from '@base/login/lock';
import { useSession } from '@base/login/session';
import { settings } from '@base/store/settings';
import { useAppDispatch, useAppSelector } from '@base/store/store';
import { Brand, Copyright } from '@kit/display';
import { useDevice, useIsScrollingDown, useNow } from '@kit/hooks';
import { useTabActions } from '@kit/page';
import { ClockNotice } from '@features/platform';
import { OfflineNotice } from '@features/desk';
import { TabPanes } from '../tabs/TabPanes';
import { TabStrip } from '../tabs/TabStrip';
import { AccountBar } from './AccountBar';
import { MainMenu } from './MainMenu';
import { PageTrail } from './PageTrail';
import { greetingAt } from './greeting';
import './shell.css';

const SIDEBAR_PX = { open: 200, collapsed: 80 };
const HEADER_PX = 40;
const TAB_STRIP_PX = 34;

export default function Shell(): ReactNode {
  const { user, rights, organisationName } = useSession();
  const look = useAppSelector((state) => state.settings);
  const dispatch = useAppDispatch();

  const { pathname, search } = useLocation();
  const pages = useMemo(() => pagesOf(rights.menu), [rights.menu]);
  const activeUrl = canonicalUrl(pages, pathname, search);
  const page = pageAt(pages, activeUrl);
  const tabActions = useTabActions();
  const isLocked = useIsLocked();
  useHostEvent('closeTab', () => isLocked || void tabActions.close(activeUrl, 'self'));
  useHostEvent('refreshTab', () => isLocked || void tabActions.refresh(activeUrl));
  const navigate = useNavigate();
  useHostEvent('openFamilyRequests', () => void navigate(paths.familyRequests));
  // Whoever comes to the desk next is not offered this clerk's file.
  useEffect(() => feedback.withdrawOffer, [isLocked]);

  const greeting = greetingAt(hourOf(useNow()));
  const device = useDevice();
  const menuPlace = device === 'phone' ? 'drawer' : look.navigation;
  // On a narrow screen the menu starts shut, and opening it is not a preference to remember.
  const [isOpenOnNarrow, setIsOpenOnNarrow] = useState(false);
  const isCollapsed = device === 'desktop' ? look.collapsedSidebar : !isOpenOnNarrow;
  const isHeaderAway = useIsScrollingDown(look.fixedHeader && look.hideHeaderOnScroll);

  const sidebarWidth = SIDEBAR_PX[isCollapsed ? 'collapsed' : 'open'];
  const isHeaderInView = look.fixedHeader && !isHeaderAway;
  usePageOffset(
    isHeaderInView ? HEADER_PX + (look.multiTab ? TAB_STRIP_PX : 0) : 0,
    menuPlace === 'side' ? sidebarWidth : 0,
  );

  const trail = page && activeUrl !== HOME_PATH && <PageTrail page={page} />;

  function toggleMenu(): void {
    if (device === 'desktop')
      dispatch(settings.actions.changed({ collapsedSidebar: !isCollapsed }));
    else setIsOpenOnNarrow(isCollapsed);
  }

  return (
    <Layout
      className="shell"
      hasSider={menuPlace === 'side'}
      data-menu={menuPlace}
      data-menu-theme={look.menuTheme}
    >
      {activeUrl !== pathname + search && <Navigate to={activeUrl} replace />}
      {menuPlace === 'side' && (
        <Layout.Sider
          className={look.fixedSidebar ? 'sidebar pinned' : 'sidebar'}
          theme={look.menuTheme}
          width={SIDEBAR_PX.open}
          collapsedWidth={SIDEBAR_PX.collapsed}
          collapsed={isCollapsed}
        >
          <Brand iconOnly={isCollapsed} />
          <MainMenu page={page} mode="inline" isCollapsed={isCollapsed} />
        </Layout.Sider>
      )}
      {menuPlace === 'drawer' && (
        <Drawer
          className={`menu-drawer ${look.menuTheme}`}
          placement="left"
          size={SIDEBAR_PX.open}
          closable={false}
          open={!isCollapsed}
          onClose={toggleMenu}
        >
          <Brand />
          <MainMenu page={page} mode="inline" onChosen={toggleMenu} />
        </Drawer>
      )}

      <Layout>
        <header className="top" data-fixed={look.fixedHeader} data-away={isHeaderAway}>
          <div className="top-bar" style={{ height: HEADER_PX }}>
            {menuPlace === 'top' ? (
              <>
                <Brand />
                <MainMenu page={page} mode="horizontal" />
              </>
            ) : (
              <Button
                type="text"
                aria-label={isCollapsed ? '展开菜单' : '收起菜单'}
                icon={isCollapsed ? <MenuUnfoldOutlined /> : <MenuFoldOutlined />}
                onClick={toggleMenu}
              />
            )}
            {menuPlace === 'side' && trail}
            <span className="greeting">
              {greeting}，{user.realname}，欢迎使用{PRODUCT_NAME}
            </span>
            <AccountBar />
          </div>
          {look.multiTab && <TabStrip pages={pages} activeUrl={activeUrl} actions={tabActions} />}
        </header>
        <Layout.Content className="content" data-width={look.contentWidth}>
          <OfflineNotice />
          <ClockNotice isSignedIn />
          {menuPlace !== 'side' && trail}
          <TabPanes pages={pages} activeUrl={activeUrl} />
        </Layout.Content>
        <Copyright owner={organisationName} />
      </Layout>
    </Layout>
  );
}

/** Tells page dialogs, which are mounted outside the shell, where the page begins. */
function usePageOffset(top: number, left: number): void {
  useEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--page-top', `${top}px`);
    style.setProperty('--page-left', `${left}px`);
  }, [top, left]);
}
