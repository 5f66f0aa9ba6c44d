import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  _electron,
  expect,
  type ElectronApplication,
  type Locator,
  type Page,
} from '@playwright/test';
import { readPdf } from './pdf';

export interface LaunchOptions {
  /** A packaged app; otherwise the checkout's build. */
  executable?: string;
  flags?: string[];
  hasKeyring?: boolean;
  env?: Record<string, string>;
}

const NO_ANIMATIONS =
  '*, ::before, ::after { animation: none !important; transition: none !important }';

export function commandLine(
  home: string,
  { executable, flags = [], hasKeyring = true }: LaunchOptions = {},
) {
  return {
    executablePath: executable ?? process.env['TEST_ELECTRON_PATH']!,
    args: [
      ...(executable ? [] : [process.cwd()]),
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      `--user-data-dir=${home}`,
      `--password-store=${hasKeyring ? 'gnome-libsecret' : 'basic'}`,
      // The real one would stop to ask for the user's password.
      ...(process.platform === 'darwin' ? ['--use-mock-keychain'] : []),
      ...flags,
    ],
  };
}

/** The real app, and the few moves that every test makes in it. */
export class Desk {
  /** Uncaught errors and console errors of the page. */
  readonly problems: string[] = [];
  isRunning = true;

  private constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
    readonly home: string,
  ) {
    app.on('close', () => (this.isRunning = false));
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => this.problems.push(error.message));
    page.on('console', (line) => line.type() === 'error' && this.problems.push(line.text()));
  }

  static async launch(home: string, options?: LaunchOptions) {
    const env = { ...process.env, TZ: 'America/Los_Angeles', ...options?.env };
    const app = await _electron.launch({ ...commandLine(home, options), cwd: home, env });
    return new Desk(app, await app.firstWindow(), home);
  }

  /** Without a GPU, a spinner or a button's ripple has the window drawn sixty times a second. */
  async stopAnimations() {
    await this.app.evaluate(({ webContents }, css) => {
      for (const contents of webContents.getAllWebContents()) {
        const insert = () => void contents.insertCSS(css).catch(() => undefined);
        contents.on('did-stop-loading', insert);
        if (!contents.isLoading()) insert();
      }
    }, NO_ANIMATIONS);
  }

  /** The tab that is showing. */
  get screen() {
    return this.page.locator('section.page:visible');
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  get rows() {
    return this.screen.locator('tr[data-row-key]:visible');
  }

  get tabs() {
    return this.page.locator('nav[aria-label=已打开的页面]').getByRole('tab');
  }

  button(name: string, within: Locator | Page = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  toast(text: string) {
    return this.page.locator('.ant-message').getByText(text);
  }

  option(text: string) {
    return this.page.locator('.ant-select-item-option:visible', { hasText: text });
  }

  /** A form's field by its whole label; a label with a tooltip has that in its name too. */
  field(label: string, within: Locator | Page = this.page) {
    const exact = new RegExp(`^${label}$`);
    return within.getByLabel(exact).and(this.page.locator('input:visible, textarea:visible'));
  }

  async fill(values: Record<string, string>) {
    for (const [label, value] of Object.entries(values)) await this.field(label).fill(value);
  }

  async choose(label: string, option: string) {
    const box = this.field(label).last();
    if ((await box.getAttribute('aria-expanded')) !== 'true') await box.click();
    await this.option(option).first().click();
  }

  /** From the top, and no further than `wanted`: each row that shows slows every later step. */
  private async unfoldMenu(wanted?: Locator) {
    const folded = this.page.locator('.ant-menu-inline [role=menuitem][aria-expanded=false]');
    while (!(await wanted?.count()) && (await folded.count()) > 0) await folded.first().click();
  }

  async menuItems() {
    await this.unfoldMenu();
    return this.page.locator('.ant-menu-item').allTextContents();
  }

  async clickMenu(menuItem: string) {
    await expect(this.page.locator('.main-menu').first()).toBeVisible();
    // A search by role reads every element under it, those of hidden tabs too.
    const item = this.page
      .locator('.ant-menu')
      .getByRole('menuitem', { name: menuItem, exact: true });
    await this.unfoldMenu(item);
    await item.click();
  }

  async open(menuItem: string) {
    await this.clickMenu(menuItem);
    await expect(this.tabs.filter({ hasText: menuItem }).first()).toBeVisible();
  }

  async expectLoaded(screenName: string) {
    const { screen } = this;
    await expect(screen.locator('.ant-card').first(), screenName).toBeVisible();
    const waiting = screen.getByText('正在加载').or(screen.locator('[aria-busy=true]'));
    await expect(waiting, screenName).toHaveCount(0);
    await expect(screen.locator('.ant-result:not(.ant-result-info)'), screenName).toHaveCount(0);
  }

  async search(keyword: string, within = this.screen) {
    await within.getByRole('searchbox').fill(keyword);
  }

  async save() {
    await this.button('保存', this.dialog).click();
    await expect(this.page.getByRole('dialog')).toHaveCount(0);
  }

  /** From now on. For a test in which the date, or the demo's timetable, decides whether there are any. */
  async acceptConsequences() {
    const review = this.page.getByRole('dialog', { name: '请先确认影响' });
    await this.page.addLocatorHandler(review, () => this.button('仍然继续', review).click());
  }

  async goTo(path: string) {
    await this.page.evaluate((url) => {
      history.pushState(null, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
  }

  async connectTo(address: string) {
    await this.page.getByRole('button', { name: '连接服务器' }).click();
    await this.field('服务器地址').fill(address);
    await this.button('连接').click();
  }

  /** At 报名缴费: types a search, and takes the first match once it is offered. */
  async pick(keyword: string, match = keyword) {
    await expect(this.screen.locator('[role=combobox]:focus')).toBeAttached();
    await this.page.keyboard.insertText(keyword);
    await expect(this.option(match).first()).toHaveClass(/option-active/);
    const box = await this.page.evaluateHandle(() => document.activeElement);
    await this.page.keyboard.press('Enter');
    await this.page.waitForFunction((element) => document.activeElement !== element, box);
  }

  /** Presses Enter until the field has the focus, as a clerk passes those that are right already. */
  async enterUntil(target: Locator) {
    for (let presses = 0; presses < 12; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      const before = await this.page.evaluateHandle(() => document.activeElement);
      await this.page.keyboard.press('Enter');
      await this.page.waitForFunction((element) => document.activeElement !== element, before);
    }
    throw new Error('Enter never reached the field');
  }

  async signInAs(username: string) {
    await this.page.getByRole('button', { name: username }).click();
    await expect(this.page.getByText('欢迎使用校区前台')).toBeVisible();
  }

  async accountMenu(item: string) {
    await this.page.getByRole('button', { name: /^账号：/ }).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async signOut() {
    await this.accountMenu('退出登录');
    await expect(this.dialog).toContainText('真的要注销登录吗 ?');
    await this.button('确定').click();
    await expect(this.button('登录')).toBeVisible();
  }

  async resize(width: number, height: number) {
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]!.setContentSize(...size),
      [width, height] as const,
    );
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(width);
  }

  /** The native file picker is the one thing stood in for. */
  async answerSaveDialog(filePath: string) {
    await this.app.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: path });
    }, filePath);
  }

  /** Saves the document being previewed, and reads it back. */
  async savePdf(name: string) {
    const filePath = join(this.home, name);
    await this.answerSaveDialog(filePath);
    await this.button('保存为 PDF').click();
    await expect(() => readFile(filePath)).toPass({ timeout: 20_000 });
    return readPdf(filePath);
  }

  /** As a power cut would. */
  async kill() {
    const closed = this.app.waitForEvent('close');
    this.app.process().kill('SIGKILL');
    await closed;
  }

  /** Quits as the user would, having agreed to lose any unsaved input. */
  async quit() {
    const closed = this.app.waitForEvent('close');
    await this.app.evaluate(({ BrowserWindow }) => {
      for (const window of BrowserWindow.getAllWindows()) setImmediate(() => window.destroy());
    });
    await closed;
  }
}
