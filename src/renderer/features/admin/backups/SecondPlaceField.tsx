import { Button, Form, Input, Radio, Spin } from 'antd';
import type { ReactNode } from 'react';
import { backups } from '@shared/admin';
import { bridge } from '@base/host/bridge';
import { useIsDesktop } from '@base/host/use-is-desktop';
import { useRead } from '@kit/api';
import { bytesText, Hint } from '@kit/display';
import { Field } from '@kit/form';

function FolderInput(props: { value?: string; onChange?: (folder: string) => void }): ReactNode {
  const hasPicker = useIsDesktop();
  const pick = (): void =>
    void bridge.pickFolder().then((folder) => folder && props.onChange?.(folder));
  return (
    <Input
      {...props}
      placeholder="移动硬盘、另一块磁盘或网络共享里的文件夹"
      onChange={({ target }) => props.onChange?.(target.value)}
      suffix={
        hasPicker ? (
          <Button type="link" size="small" onClick={pick}>
            选择…
          </Button>
        ) : (
          <span />
        )
      }
    />
  );
}

/** The drives that the server finds, or any folder. */
export function SecondPlaceField(): ReactNode {
  const { data: drives, isFetching, refetch } = useRead(backups.drives, {});
  const form = Form.useFormInstance();
  const chosen = Form.useWatch<string | undefined>('folder');
  const lookAgain = (
    <Button type="link" size="small" loading={isFetching} onClick={refetch}>
      重新查找
    </Button>
  );
  return (
    <>
      <Form.Item label="找到的其他磁盘">
        {!drives && isFetching && <Spin size="small" />}
        {drives?.length === 0 && <Hint>没有找到。请插上 U 盘或移动硬盘，再查找。</Hint>}
        <Radio.Group
          vertical
          value={chosen}
          options={drives?.map(({ folder, mount, free }) => ({
            value: folder,
            label: `${mount}（可用 ${bytesText(free)}）`,
          }))}
          onChange={({ target }) => form.setFieldValue('folder', target.value)}
        />
        {drives && lookAgain}
      </Form.Item>
      <Field name="folder" label="文件夹" as={FolderInput} />
    </>
  );
}
