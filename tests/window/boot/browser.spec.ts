import { launchChromium } from '../../support/window/chromium';
import { expect, test } from '../../support/window/fixtures';

test('a browser gets the same product, with its login in a cookie that the page cannot read', async ({
  server,
}) => {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const problems: string[] = [];
    page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));

    await page.goto(`${server.url}/edu/charge/chargeList`);
    await expect(page).toHaveURL(/\/user\/login\?redirect=%2Fedu%2Fcharge%2FchargeList$/);
    await page.getByRole('button', { name: 'desk1' }).click();
    await expect(page.locator('tr[data-row-key]:visible')).toHaveCount(10);
    await page.reload();
    await page.getByRole('button', { name: '收据' }).first().click();
    await expect(page.frameLocator('iframe').locator('body')).toContainText('收款收据');

    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Strict' });
    expect(
      await page.evaluate(() => JSON.stringify([localStorage, document.cookie])),
    ).not.toContain(cookie!.value);
    expect(problems).toEqual([]);
  } finally {
    await browser.close();
  }
});

test('every tab follows the login through lock, campus switch, hand-over and sign-out', async ({
  server,
}) => {
  const browser = await launchChromium();
  try {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
    await context.clock.install();
    const [one, other] = [await context.newPage(), await context.newPage()];
    const choose = async (item: string) => {
      await one.getByRole('button', { name: /^账号：/ }).click();
      await one.getByRole('menuitem', { name: item }).click();
    };
    const signIn = async (username: string) => {
      await one.getByLabel('账号', { exact: true }).fill(username);
      await one.getByLabel('密码').fill('demo123456');
      await one.keyboard.press('Enter');
    };
    await other.goto(`${server.url}/edu/student/studentList`);
    await one.goto(server.url);
    await one.getByRole('button', { name: 'manager1' }).click();
    await other.getByRole('button', { name: '新增学员' }).click();
    const name = other.getByRole('dialog').getByLabel('学员姓名');
    await name.fill('王小');

    await context.clock.fastForward('20:00');
    await name.press('End');
    await context.clock.fastForward('20:00');
    await name.pressSequentially('禾');
    await choose('锁屏或换人');
    await expect(other.getByText('已锁屏')).toBeVisible();
    await signIn('manager1');
    await expect(name).toBeVisible();
    await expect(name).toHaveValue('王小禾');

    await one.getByTitle('切换校区').click();
    await one.getByRole('dialog').getByRole('combobox').fill('青年湖');
    await one.keyboard.press('Enter');
    await one.getByRole('button', { name: /^切\s?换$/ }).click();
    await expect(other.getByTitle('切换校区')).toContainText('青年湖');

    await choose('锁屏或换人');
    await signIn('finance1');
    await expect(other.getByRole('button', { name: '账号：程以宁' })).toBeVisible();
    await choose('退出登录');
    await one.getByRole('button', { name: /^确\s?定$/ }).click();
    await expect(other).toHaveURL(/\/user\/login/);
  } finally {
    await browser.close();
  }
});
