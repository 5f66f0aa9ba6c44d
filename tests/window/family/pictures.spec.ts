import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';

test('a statement is copied as a picture that can be pasted', async ({ launch, server }) => {
  const clerk = await ApiUser.signedIn(server.url, 'desk1');
  const [charge] = (await clerk.call(contract.charges.list, {})).records;
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('desk1');
  await desk.goTo(`/student/detail?id=${charge!.studentId}`);
  await desk.button('对账单图片').click();
  await desk.button('复制图片').click();
  await expect(desk.dialog).toContainText('已复制');

  await desk.page.evaluate(() =>
    document.addEventListener('paste', ({ clipboardData }) => {
      void createImageBitmap(clipboardData!.files[0]!).then(({ width }) => {
        document.body.dataset['pasted'] = String(width);
      });
    }),
  );
  await desk.page.keyboard.press('ControlOrMeta+V');
  await expect(desk.page.locator('body')).toHaveAttribute('data-pasted', '1125');
});
