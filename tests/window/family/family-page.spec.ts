import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { addDays, dateOf, sum } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { freePort } from '../../support/servers/ports';
import { onPhone } from '../../support/window/chromium';
import { expect, test } from '../../support/window/fixtures';

const FIRST_LOAD_BYTES = 120_000;

const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();

/** As a phone would, from the page printed at 200 dpi. */
function scan(pdf: string) {
  const picture = execFileSync('pdftoppm', ['-gray', '-r', '200', '-singlefile', pdf], {
    maxBuffer: 2 ** 26,
  });
  const [head, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(picture.toString('latin1', 0, 30))!;
  const greys = picture.subarray(head.length);
  const pixels = new Uint8ClampedArray(greys.length * 4).map((_zero, at) => greys[at >> 2]!);
  return jsQR(pixels, Number(width), Number(height))!.data;
}

/** Two classes of a new course, which meet every day from the day after tomorrow. */
async function openClasses(admin: ApiUser, manager: ApiUser) {
  const { id: courseId } = await admin.call(contract.courses.add, {
    title: '篆刻',
    lessonPrice: 100,
    lessonCount: 4,
  });
  const startDate = addDays(dateOf(Date.now()), 3);
  const ids = [];
  for (const [className, hour] of [
    ['篆刻甲班', 10],
    ['篆刻乙班', 15],
  ] as const) {
    const term = { startClassTime: startDate, startClassEndTime: addDays(startDate, 30) };
    const { id: classId } = await manager.call(contract.classes.add, {
      className,
      courseId,
      capacity: 9,
      ...term,
    });
    await manager.call(contract.terms.generate, {
      classId,
      startDate,
      goCourseWeekTime: '1,2,3,4,5,6,7',
      goCourseBeginTime: `${hour}:00`,
      goCourseEndTime: `${hour + 1}:00`,
      ignoresHolidays: true,
    });
    ids.push(classId);
  }
  return ids[0]!;
}

test('a parent scans the receipt, asks for leave, a make-up and a renewal, and the desk follows', async ({
  server: { url },
  launch,
  home,
}) => {
  const [admin, manager] = [
    await ApiUser.signedIn(url, 'admin'),
    await ApiUser.signedIn(url, 'manager1'),
  ];
  const port = await freePort();
  const site = `http://127.0.0.1:${port}`;
  await admin.call(contract.services.save, {
    service: 'familySite',
    isEnabled: true,
    values: { publicUrl: site, port: `${port}` },
  });
  const { studentId } = await manager.call(contract.enrolments.signUp, {
    student: { name: '司徒安', phone: '13712340817' },
    classId: await openClasses(admin, manager),
    charge: { chargeMode: 0, lessonNumber: 2, practicalAmount: 200, payMethod: 'cash' },
  });

  const desk = await launch();
  await desk.connectTo(url);
  await desk.signInAs('desk1');
  await desk.goTo(`/student/detail?id=${studentId}`);
  await desk.page.getByRole('tab', { name: '费用' }).click();
  await desk.button('收据').first().click();
  expect((await desk.savePdf('收据.pdf')).pages).toBe(1);
  await desk.button('完成').click();
  await desk.open('家长申请');
  const asked = desk.rows.filter({ hasText: '司徒安' });

  await onPhone(async (page) => {
    const sizes: Promise<number>[] = [];
    page.on(
      'requestfinished',
      (request) =>
        void sizes.push(
          request.sizes().then((size) => size.responseBodySize + size.responseHeadersSize),
        ),
    );
    await page.goto(scan(join(home, '收据.pdf')));
    const balance = page.getByRole('article', { name: '篆刻甲班', exact: true });
    await expect(balance).toContainText(/剩 2 节.*200.00 元/);
    expect(page.url()).toContain(site);
    const firstLoad = sum(await Promise.all(sizes));
    expect(firstLoad).toBeLessThanOrEqual(FIRST_LOAD_BYTES);
    for (const staffPage of [
      '/index.html',
      '/user/login',
      '/assets/..%2findex.html',
      '/openapi.json',
    ])
      expect((await fetch(site + staffPage, { headers: { accept: 'text/html' } })).ok).toBe(false);

    await page.getByRole('link', { name: '请假', exact: true }).first().click();
    await page.getByLabel('请假原因').fill('去看牙');
    await press(page, '确认请假');
    await expect(asked).toContainText([/请假.*去看牙.*已办好/]);
    await press(page, '知道了');

    await press(page, '约补课');
    await press(page, '约这节');
    await press(page, '确认约补课');
    await expect(asked.filter({ hasText: '约补课' })).toContainText('篆刻乙班');
    await press(page, '知道了');

    await page.getByRole('link', { name: '返回' }).click();
    await balance.getByRole('link', { name: '续费' }).click();
    await press(page, '提交给前台');
    await press(page, '知道了');
    await desk.button('去续费', asked).click();
    await desk.button('确认续费').click();
    // Asked only because the first purchase was today too.
    await desk.button('仍然收费').click();
    await expect(page.getByText('已在前台续费')).toBeVisible();
    await page.getByRole('link', { name: '返回' }).click();
    await expect(balance).toHaveCount(2);
    await expect(page.getByText('续费已办好')).toBeVisible();
    await page.getByRole('link', { name: '作业' }).click();
    await expect(page.getByText('司徒安，你好')).toBeVisible();
    await page.goBack();

    const [guardian] = await manager.call(contract.familyLinks.ofStudent, { studentId });
    await manager.call(contract.familyLinks.revoke, { ...guardian!, studentId });
    await page.reload();
    await expect(page.locator('body')).toHaveText('这个链接已失效或不完整，请向校区前台要一个新的');
  });
});
