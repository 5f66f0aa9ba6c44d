import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';
import { cancelPrintDialog, startPrintQueue } from '../../support/window/print-queue';

async function openReceipt(desk: Desk) {
  await desk.button('收据', desk.screen).first().click();
  await expect(desk.button('打印')).toBeFocused();
}

test('a receipt goes through the native dialog or straight to a real queue, and is then a reprint, in one click or none', async ({
  launch,
  demoDir: _filled,
}) => {
  const queue = await startPrintQueue('Counter', 80);
  try {
    const desk = await launch({ flags: ['--demo'], env: queue.env });
    await desk.signInAs('desk1');
    await openReceipt(desk);

    await desk.button('打印').click();
    await cancelPrintDialog();
    await expect(desk.button('打印')).not.toHaveClass(/loading/);
    await expect(desk.dialog).toContainText('打印收据');
    await expect(desk.dialog.getByText('打印没有完成')).toHaveCount(0);
    expect(await queue.jobFiles()).toEqual([]);

    await desk.dialog.getByLabel('80 毫米小票').check();
    await desk.choose('打印机', 'Counter');
    await desk.dialog.getByLabel('直接打印，不再询问').check();
    await desk.button('打印').click();
    await expect(desk.toast('收据已送往打印机')).toBeVisible();
    const printAtOnce = desk.button('直接打印', desk.screen).first();
    await printAtOnce.click();
    const [first, again] = await queue.printed(2);
    expect(first?.text).not.toContain('补打');
    expect(again).toMatchObject({ pages: 1, widthMm: 80, text: expect.stringContaining('(补打)') });

    queue.unplug();
    await printAtOnce.click();
    await expect(desk.dialog).toContainText('找不到打印机“Counter”');
    await desk.dialog.getByLabel('58 毫米小票').check();
    await desk.dialog.getByLabel('收款后自动打印').check();
    await desk.button('完成').click();
    queue.plugIn(58);

    await desk.open('欠费名单');
    await desk.button('补缴', desk.rows).first().click();
    await desk.choose('支付方式', '现金');
    await desk.button('确认收费').click();
    expect(await queue.printed(1)).toMatchObject([
      { pages: 1, widthMm: 58, text: expect.stringContaining('补缴学费') },
    ]);
    await expect(desk.page.getByRole('dialog')).toHaveCount(0);
  } finally {
    await queue.stop();
  }
});
