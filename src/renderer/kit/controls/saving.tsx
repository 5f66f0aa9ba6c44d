import { Button, Flex } from 'antd';
import type { Endpoint, InputOf } from '@shared/platform';
import type { Saving } from '@shared/host/bridge';
import { describeFailure } from '@base/failure';
import { feedback } from '@base/feedback';
import { bridge } from '@base/host/bridge';
import { announce } from '@base/store/api';

async function open(fileId: string, inFolder: boolean): Promise<void> {
  const outcome = await bridge.openSavedFile({ fileId, inFolder });
  if (outcome.status === 'failed') feedback.warning(outcome.reason);
}

/** Says how saving a file went, and offers to open it. */
export function reportSaving(saving: Saving, whenSaved: string): void {
  if (saving.status === 'failed') feedback.error(saving.reason);
  if (saving.status === 'refused') {
    const failure = describeFailure(saving.reply) ?? { kind: 'error', message: '未知的文件' };
    announce(
      failure.kind === 'offline'
        ? { kind: 'error', message: `文件下载失败：${failure.message}` }
        : failure,
      false,
    );
  }
  if (saving.status !== 'saved') return;
  const { fileId } = saving;
  if (!fileId) return feedback.success(whenSaved);
  feedback.offer(
    whenSaved,
    <Flex gap={8}>
      <Button onClick={() => void open(fileId, true)}>在文件夹中显示</Button>
      <Button type="primary" onClick={() => void open(fileId, false)}>
        打开
      </Button>
    </Flex>,
  );
}

/** Saves the answer of a call that gives a file. */
export async function download<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E>,
  name: string,
): Promise<void> {
  reportSaving(
    await bridge.download({ path: endpoint.path, input: { ...(input as object) }, name }),
    '文件已保存',
  );
}
