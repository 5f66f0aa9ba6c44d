import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { timestampOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { openSqlite } from '@server/platform';
import { addOnlineCourse, linkFor } from '../../support/scenes/study';
import { ApiUser } from '../../support/servers/api-user';
import { onPhone } from '../../support/window/chromium';
import { expect, test } from '../../support/window/fixtures';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name }).click();

/** The server's clock cannot be set from here, so the deadline comes to it. */
async function endExamsSoon(dataDir: string, studentId: string) {
  const { db } = openSqlite(join(dataDir, 'campus-desk.sqlite'));
  const deadline = timestampOf(Date.now() + 3000);
  await db.updateTable('paper').set({ deadline }).where('studentId', '=', studentId).execute();
  await db.destroy();
}

test('a child redeems a code, watches a lesson and sits an exam on a poor network and a wrong clock', async ({
  server: { url },
  demoDir,
}) => {
  const admin = await ApiUser.signedIn(url, 'admin');
  const { courseId } = await addOnlineCourse(admin, '星空观察');
  await admin.call(contract.courseCodes.add, { courseId, code: 'STAR-2468' });
  const [{ id: schoolId } = { id: '' }] = await admin.call(contract.organisation.campuses);
  const enrol = async (name: string) =>
    linkFor(
      { url, admin },
      await admin.call(contract.students.add, { name, phone: '13700000001', schoolId }),
    );
  const [child, sister] = [await enrol('江小满'), await enrol('江小雪')];

  await onPhone(async (page) => {
    const requested: string[] = [];
    page.on('request', (request) =>
      requested.push(request.url().replace(/#.*/, '') + request.headers()['referer']),
    );
    await page.goto(child.pageUrl);
    await page.getByLabel('教材码').fill('ｓｔａｒ 2468');
    await press(page, '兑换');
    await follow(page, '星空观察');

    // She has no course, so a cookie of hers would not play his video.
    const otherTab = await page.context().newPage();
    await otherTab.goto(sister.pageUrl);
    await expect(otherTab.getByText('江小雪，你好')).toBeVisible();
    await otherTab.close();

    await follow(page, '认识月亮');
    const video = page.locator('video');
    await expect
      .poll(() => video.evaluate((one: HTMLVideoElement) => one.readyState))
      .toBeGreaterThan(0);
    const reached = await video.evaluate(async (one: HTMLVideoElement) => {
      one.currentTime = 6;
      await new Promise((resolve) => one.addEventListener('seeked', resolve));
      return one.currentTime;
    });
    expect(reached).toBe(6);

    await follow(page, '返回');
    await press(page, '参加考试');
    await press(page, '开始考试');
    await expect(page.getByRole('img')).toHaveJSProperty('naturalWidth', 200);
    await page.route('**/study/answer', (route) => route.abort());
    await page.getByRole('radio', { name: '太阳' }).check();
    await page.getByRole('textbox').fill('像小船');
    await expect(page.getByRole('status')).toHaveText('网络不通，2 题会在联网后保存');

    await page.clock.setSystemTime(new Date('2031-01-01'));
    await page.reload();
    await expect(page.getByRole('timer')).toHaveText(/^(29:\d\d|30:00)$/);
    await expect(page.getByRole('textbox')).toHaveValue('像小船');
    await page.unrouteAll();
    await expect(page.getByRole('status')).toHaveText('已保存');

    await endExamsSoon(demoDir, child.studentId);
    await page.reload();
    await expect(page.getByText('时间到，已自动交卷')).toBeVisible();
    await expect(page.getByRole('group')).toHaveText([/答对了.*反射太阳/, /等老师批改.*像小船/]);
    expect(requested.join()).not.toContain(child.secret);

    await admin.call(contract.studentLinks.revoke, { studentId: child.studentId });
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('已失效');
  });
});
