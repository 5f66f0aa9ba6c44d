import type { Desk } from './desk';
import { expect } from './fixtures';

/** Switches sharing on in the demo, and gives the join code. */
export async function shareDemo(host: Desk, port: number) {
  await host.signInAs('admin');
  await host.open('局域网共享');
  await host.screen.getByRole('spinbutton').fill(String(port));
  await host.screen.getByRole('switch').click();
  await expect(host.dialog).toContainText('账号和密码都是公开的');
  await host.button('确定').click();
  return host.screen.getByText(/^(\w{4}-){3}\w{4}$/).innerText();
}
