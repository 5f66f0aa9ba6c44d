import { launchChromium } from '../support/chromium';
import { expect, test } from '../support/fixtures';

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
