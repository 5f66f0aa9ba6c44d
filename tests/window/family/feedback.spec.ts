import type { Page } from '@playwright/test';
import { contract } from '@shared/boot';
import { parentOf } from '../../support/scenes/family-page';
import { lessonNow } from '../../support/scenes/lesson-now';
import { ApiUser, DEMO_PASSWORD } from '../../support/servers/api-user';
import { onPhone } from '../../support/window/chromium';
import { expect, test } from '../../support/window/fixtures';

const { classes, users, students, rollCalls } = contract;
const PLACE = 'GPS 31.23N 121.47E';

/** As a camera saves it: 4000 by 3000, with a tag that says where, and another that it is on its side. */
async function cameraPhoto(page: Page) {
  const url = await page.evaluate(() =>
    Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 }).toDataURL(
      'image/jpeg',
    ),
  );
  const jpeg = Buffer.from(url.split(',')[1]!, 'base64');
  const turned = '4578696600004d4d002a00000008000101120003000000010006000000000000';
  const tags = Buffer.concat([Buffer.from(turned, 'hex'), Buffer.from(PLACE)]);
  const head = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, tags.length + 2]);
  const buffer = Buffer.concat([head, tags, jpeg.subarray(2)]);
  return { name: 'IMG_0001.jpg', mimeType: 'image/jpeg', buffer };
}

test('a teacher goes from the roll to the feedback, through a lost network, and a parent sees it', async ({
  server: { url },
}) => {
  const admin = await ApiUser.signedIn(url, 'manager1');
  const { classId, ids } = await lessonNow(admin);
  const [colleague] = (await admin.call(users.list, { username: 'teacher1' })).records;
  const { id: teacherId } = await admin.call(users.add, {
    post: colleague!.post,
    selectedroles: colleague!.selectedroles,
    selecteddeparts: (await admin.call(classes.get, { id: classId })).schoolId,
    username: 'xinlaoshi',
    realname: '新老师',
    password: DEMO_PASSWORD,
  });
  await admin.call(classes.edit, { id: classId, teacherId });
  await admin.call(students.edit, { id: ids[2]!, consentGuardian: '闻人近' });
  const [lesson] = (await admin.call(rollCalls.lessons, { clazzId: classId })).records;
  const parent = await parentOf({ url, admin }, { id: ids[2]! });

  await onPhone(async (page) => {
    const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
    await page.goto(`${url}/rollCall?id=${lesson!.id}`);
    await page.getByLabel('账号', { exact: true }).fill('xinlaoshi');
    await page.getByLabel('密码').fill(DEMO_PASSWORD);
    await page.keyboard.press('Enter');
    await press('保存点名');

    await page.getByLabel('写给全班的话').fill('今天画了向日葵');
    await page.getByLabel('写给欧阳朔的话').fill('别人家的事');
    const own = page.getByRole('region', { name: '给闻人远' });
    await page.context().setOffline(true);
    await own.locator('[type=file]').setInputFiles(await cameraPhoto(page));
    await expect(page.getByText('照片没传上')).toBeVisible();
    await page.context().setOffline(false);
    await page
      .locator('.feedback-footer')
      .getByRole('button', { name: /重\s?试/ })
      .click();
    await expect(own.getByAltText('第 1 张照片')).toBeVisible();
    await page.reload();
    await press('发给家长');
    await expect(page.getByText('已发送')).toHaveCount(3);

    const served = page.waitForResponse(/\/media\/.+\/feedback\//);
    await page.goto(`${parent.pageUrl}/feedback/${parent.studentId}`);
    await expect(page.getByText('今天画了向日葵')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('别人家的事');
    await expect(page.getByAltText('课堂照片')).toHaveJSProperty('naturalHeight', 1600);
    await expect(page.getByAltText('课堂照片')).toHaveJSProperty('naturalWidth', 1200);
    expect((await (await served).body()).includes(PLACE)).toBe(false);
  });
});
