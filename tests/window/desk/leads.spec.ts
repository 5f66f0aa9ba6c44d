import { expect, test } from '../../support/window/fixtures';

test('leads become students, after a trial or at once', async ({ desk }) => {
  await desk.signInAs('desk1');

  await test.step('a walk-in is entered, spoken to, booked for a trial and led into sign-up with nothing retyped', async () => {
    const { page, screen, dialog } = desk;
    await desk.open('意向学员');
    await desk.button('新增意向学员').click();
    await desk.fill({ 学员姓名: '钟小满', 联系电话: '13544440001', 学习基础: '画过水彩' });
    await desk.field('招生渠道', dialog).fill('夜市摆摊');
    await desk.field('备注').click();
    await desk.save();
    await desk.search('zxm');
    await desk.rows.getByRole('link', { name: '钟小满' }).click();
    await expect(screen.locator('.ant-descriptions')).toContainText('画过水彩');

    await screen.getByRole('tab', { name: '沟通记录' }).click();
    await desk.button('添加沟通记录').click();
    await desk.button('保存', dialog).click();
    await expect(dialog).toContainText('请选择沟通方式!');
    await dialog.getByText('其他', { exact: true }).click();
    await dialog.getByLabel('其他沟通方式').fill('家访');
    await dialog.getByText('一般', { exact: true }).click();
    await desk.save();
    await expect(desk.rows.first()).toContainText('家访');

    await desk.button('预约试听').click();
    await desk.field('试听课节').fill('素描基础三期');
    await desk.option('素描基础三期班').first().click();
    await desk.button('预约', dialog).click();
    await expect(dialog).toBeHidden();

    await desk.button('转为正式学员').click();
    await desk.fill({ 监护人同意: '钟立新' });
    await desk.button('转正并报名缴费').click();
    await expect(page).toHaveURL(/enrol/);
    await expect(screen).toContainText('13544440001');
    await expect(screen).toContainText('素描基础三期班');

    await desk.open('招生漏斗');
    await desk.rows.filter({ hasText: '夜市摆摊' }).getByRole('link').last().click();
    await expect(desk.rows).toHaveText([/钟小满.*正式学员/]);
  });

  await test.step('a lead who comes straight to pay is converted there, and pays for the lessons that are left', async () => {
    await desk.open('意向学员');
    await desk.button('新增意向学员').click();
    await desk.fill({ 学员姓名: '邬小雪', 联系电话: '13544440002' });
    await desk.save();

    await desk.open('报名缴费');
    await desk.pick('wuxiaoxue');
    await desk.button('就是这位，转正').click();
    await desk.button('转正并报名缴费').click();
    await expect(desk.screen).toContainText(/邬小雪\s\d+ · 13544440002/);

    await expect(desk.field('班级')).toBeFocused();
    const underWay = desk.option('已上').filter({ hasNotText: '已满' }).first();
    const [, held, all] = /已上 (\d+)\/(\d+) 节/.exec(await underWay.innerText())!;
    await underWay.click();
    await expect(desk.field('课节数（含赠送）')).toHaveValue(String(Number(all) - Number(held)));
  });
});
