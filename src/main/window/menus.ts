import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import { PRODUCT_NAME } from '@shared/platform';
import { logFolder } from '../log';
import type { Updates } from '../updates/updates';
import type { MainWindow } from './main-window';

const isMac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };
const about: Item = { role: 'about', label: `关于${PRODUCT_NAME}` };
const quit: Item = { role: 'quit', label: '退出' };

// On macOS the shortcuts for these work only because menu items have these roles.
const clipboard: Item[] = [
  { role: 'cut', label: '剪切' },
  { role: 'copy', label: '复制' },
  { role: 'paste', label: '粘贴' },
  { role: 'selectAll', label: '全选' },
];

const macAppMenu: Item = {
  label: PRODUCT_NAME,
  submenu: [
    about,
    separator,
    { role: 'hide', label: `隐藏${PRODUCT_NAME}` },
    { role: 'hideOthers', label: '隐藏其他' },
    { role: 'unhide', label: '全部显示' },
    separator,
    quit,
  ],
};

export function installMenus(window: MainWindow, updates: Updates): void {
  app.setAboutPanelOptions({ applicationName: PRODUCT_NAME, applicationVersion: app.getVersion() });
  const openFolder = (path: string) => (): void => void shell.openPath(path);

  const template: Item[] = [
    ...(isMac ? [macAppMenu] : []),
    {
      label: '文件',
      submenu: [
        { label: '关闭标签页', accelerator: 'CmdOrCtrl+W', click: () => window.send('closeTab') },
        { label: '锁屏或换人', accelerator: 'CmdOrCtrl+L', click: () => window.send('lock') },
        ...(isMac ? [] : [separator, quit]),
      ],
    },
    {
      label: '编辑',
      submenu: [
        { role: 'undo', label: '撤销' },
        { role: 'redo', label: '重做' },
        separator,
        ...clipboard,
      ],
    },
    {
      label: '显示',
      submenu: [
        { label: '刷新标签页', accelerator: 'CmdOrCtrl+R', click: () => window.send('refreshTab') },
        separator,
        { role: 'zoomIn', label: '放大' },
        { role: 'zoomOut', label: '缩小' },
        { role: 'resetZoom', label: '实际大小' },
        { role: 'togglefullscreen', label: '全屏' },
        { role: 'minimize', label: '最小化' },
        ...(app.isPackaged ? [] : [{ role: 'toggleDevTools', label: '开发者工具' } satisfies Item]),
      ],
    },
    {
      label: '帮助',
      submenu: [
        { label: `检查更新（当前版本 ${app.getVersion()}）`, click: () => void updates.checkNow() },
        separator,
        { label: '打开数据文件夹', click: openFolder(app.getPath('userData')) },
        { label: '打开日志文件夹', click: openFolder(logFolder()) },
        ...(isMac ? [] : [separator, about]),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));

  window.native.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const items = isEditable ? clipboard : clipboard.filter(({ role }) => role === 'copy');
    if (isEditable || selectionText) Menu.buildFromTemplate(items).popup({ window: window.native });
  });
}
