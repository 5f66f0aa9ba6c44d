import { Button, Steps, Typography } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { backups, type BackupStatus } from '@shared/admin';
import { signOut } from '@base/login/sign-out';
import { useRead } from '@kit/api';
import { Loading } from '@kit/display';
import { CommandForm, useCommandForm } from '@kit/form';
import { EntryLayout } from '@kit/page';
import { ClockNotice } from '@features/platform';
import { RecoveryCodeStep } from './RecoveryCodeStep';
import { SecondPlaceField } from './SecondPlaceField';

const STEPS = [{ title: '保存恢复码' }, { title: '备份的第二个位置' }];

interface Props {
  onDone: () => void;
}

/** The end of set-up, which an administrator meets at each login until a recovery code has been saved. */
export default function Safeguard({ onDone }: Props): ReactNode {
  const { data: status, failure } = useRead(backups.status, {}, { quiet: true });
  const isForOthers = status ? !status.maySetRecoveryCode : Boolean(failure);
  useEffect(() => (isForOthers ? onDone() : undefined), [isForOthers, onDone]);
  if (!status || isForOthers) return <Loading />;
  return (
    <>
      {/* No code can be put in use until a doubted clock has been settled. */}
      <ClockNotice isSignedIn />
      <SafeguardSteps status={status} onDone={onDone} />
    </>
  );
}

function SafeguardSteps({ status, onDone }: Props & { status: BackupStatus }): ReactNode {
  const [asksForPlace] = useState(status.mayChooseFolder && status.isDefaultFolder);
  const [step, setStep] = useState(0);
  return (
    <EntryLayout caption="保护好数据" width={620}>
      {asksForPlace && (
        <Steps size="small" current={step} items={STEPS} style={{ marginBottom: 24 }} />
      )}
      {step === 0 ? (
        <RecoveryCodeStep
          status={status}
          note="数据每天自动备份，并且加密。电脑坏了，要凭这个恢复码在新电脑上打开备份；管理员忘了密码，也凭它重置。"
          nextText={asksForPlace ? '下一步' : '进入'}
          onNext={asksForPlace ? () => setStep(1) : onDone}
        >
          <Button type="link" onClick={() => void signOut('/')}>
            退出登录
          </Button>
        </RecoveryCodeStep>
      ) : (
        <SecondPlaceStep onDone={onDone} />
      )}
    </EntryLayout>
  );
}

function SecondPlaceStep({ onDone }: Props): ReactNode {
  const state = useCommandForm({
    endpoint: backups.chooseFolder,
    guardsInput: false,
    findFaults: ({ folder }) =>
      folder ? [] : [{ path: ['folder'], message: '请选择磁盘或文件夹!' }],
    onDone,
  });
  return (
    <CommandForm state={state}>
      <Typography.Paragraph>
        备份和数据在同一块磁盘上，磁盘坏了会一起丢失。请再选一个位置，每天各存一份。
      </Typography.Paragraph>
      <SecondPlaceField />
      <div className="form-actions">
        <Button onClick={onDone}>以后再选</Button>
        <Button type="primary" htmlType="submit" loading={state.isBusy}>
          备份并进入
        </Button>
      </div>
    </CommandForm>
  );
}
