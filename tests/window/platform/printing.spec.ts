import { join } from 'node:path';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';
import { cancelPrintDialog, startPrintQueue } from '../../support/window/print-queue';

async function openReceipt(desk: Desk) {
  await desk.button('收据', desk.screen).first().click();
  await expect(desk.button('打印')).toBeFocused();
}

test('a receipt goes through the native dialog or straight to a real queue, and is then a reprint', async ({
  launch,
  demoDir: _filled,
}) => {
  const queue = await startPrintQueue('Counter');
  try {
    const desk = await launch({ flags: ['--demo'], env: queue.env });
    await desk.signInAs('desk1');
    await openReceipt(desk);

    await desk.button('打印').click();
    await cancelPrintDialog();
    await expect(desk.button('打印')).not.toHaveClass(/loading/);
    await expect(desk.dialog).toContainText('打印收据');
    await expect(desk.toast('打印没有完成')).toHaveCount(0);
    expect(await queue.jobFiles()).toEqual([]);

    await desk.choose('打印机', 'Counter');
    await desk.dialog.getByLabel('直接打印，不再询问').check();
    await desk.button('打印').click();
    await expect(desk.toast('收据已送往打印机')).toBeVisible();
    await expect.poll(queue.jobFiles).toHaveLength(1);

    await openReceipt(desk);
    await expect(desk.dialog).toContainText('Counter');
    expect((await desk.savePdf('again.pdf')).text).toContain('收款收据(补打)');
  } finally {
    await queue.stop();
  }
});

test('a PDF that cannot be written says why', async ({ desk }) => {
  await desk.signInAs('finance1');
  await openReceipt(desk);
  await desk.answerSaveDialog(join(desk.home, 'no-such-folder', '收据.pdf'));
  await desk.button('保存为 PDF').click();
  await expect(desk.toast('保存失败：所选文件夹不存在')).toBeVisible();
});
