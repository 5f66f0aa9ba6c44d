import type { IncomingMessage } from 'node:http';
import { seriousFindings } from '../../support/window/accessibility';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

/** Makes a console error, which fails any test, of each call that fails. */
async function reportFailedCalls({ app, page }: Desk) {
  await app.evaluate(({ BrowserWindow }) => {
    const { subscribe } = process.getBuiltinModule('node:diagnostics_channel');
    subscribe('http.client.response.finish', (message) => {
      const { request, response } = message as {
        request: { path: string };
        response: IncomingMessage;
      };
      if (response.statusCode! < 400) return;
      const line = JSON.stringify(`${response.statusCode} ${request.path}`);
      void BrowserWindow.getAllWindows()[0]?.webContents.executeJavaScript(
        `console.error(${line})`,
      );
    });
  });
  // A refusal has status 200, and shows as a toast.
  await page.evaluate(() => {
    new MutationObserver(() => {
      const toast = document.querySelector('.ant-message :is([class*=-error], [class*=-warning])');
      if (toast) console.error(toast.textContent);
    }).observe(document.body, { childList: true, subtree: true });
  });
}

test('each demo role opens the pages of its menu, with its own buttons and no fault', async ({
  desk,
}) => {
  test.slow();
  const audited = new Set<string>();
  async function auditOnce(name: string, part: string) {
    if (audited.has(name)) return;
    audited.add(name);
    expect.soft(await seriousFindings(desk.page, part), name).toEqual([]);
  }

  await expect(desk.button('登录')).toBeVisible();
  await reportFailedCalls(desk);
  await auditOnce('登录', 'body');

  const ofLesserRoles = new Set<string>();
  const seen: Record<string, string[]> = {};
  for (const username of ['admin', 'desk2', 'jiaowu1', 'teacher1', 'finance1', 'manager1']) {
    await desk.signInAs(username);
    await expect(desk.tabs).toHaveText(['首页']);
    await desk.expectLoaded('首页');
    // The home page differs by role.
    await auditOnce(`首页 ${username}`, 'body');

    const buttons: string[] = (seen[username] = []);
    for (const [index, item] of (await desk.menuItems()).slice(1).entries()) {
      if (username === 'manager1' && ofLesserRoles.has(item)) continue;
      if (username !== 'admin') ofLesserRoles.add(item);
      // By its place, since a search by role would read the whole menu for each.
      await desk.page
        .locator('.ant-menu-item')
        .nth(index + 1)
        .click();
      await expect(desk.page.locator('.tab-strip .ant-tabs-tab-active')).toContainText(item);
      // Or axe, and each search by role, would read all the earlier screens again.
      if ((await desk.tabs.count()) > 2)
        await desk.page.locator('.tab-strip .ant-tabs-tab-remove').first().click();
      await desk.expectLoaded(item);
      await auditOnce(item, 'section.page:not([hidden])');
      const primary = await desk.screen.locator('.ant-btn-primary').allInnerTexts();
      buttons.push(...primary.filter((text) => text.startsWith('新增')));
    }
    await desk.signOut();
  }
  expect(seen['admin']).toEqual(
    expect.arrayContaining(['新增课程', '新增角色', '新增校区', '新增优惠方案']),
  );
  expect(seen).toMatchObject({
    desk2: ['新增意向学员', '新增学员'],
    jiaowu1: ['新增学员', '新增班级', '新增课程表', '新增学期', '新增教室', '新增布局'],
    teacher1: [],
    finance1: [],
  });
});
