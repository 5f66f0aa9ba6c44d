import { Button, Input, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { setup } from '@shared/admin';
import { restart } from '@base/login/restart';
import { CommandForm, Field, useCommandForm } from '@kit/form';
import { EntryLayout } from '@kit/page';
import { RescueButton } from '../backups/RescueButton';
import { chooseAnotherSource } from './change-source';

const SetupField = Field<keyof InputOf<typeof setup.create>>;

interface Props {
  /** The data is to be kept by this app. */
  isLocal: boolean;
  needsSetupCode: boolean;
  /** Another desk may have set it up first. */
  onFailure: () => void;
}

export function SetupWizard({ isLocal, needsSetupCode, onFailure }: Props): ReactNode {
  const state = useCommandForm({ endpoint: setup.create, onDone: () => restart('/'), onFailure });
  return (
    <EntryLayout caption="建立新机构" width={680}>
      <CommandForm state={state}>
        <Typography.Title level={5} style={{ marginTop: 0 }}>
          一、机构与第一个校区
        </Typography.Title>
        <div className="form-grid" style={{ '--columns': 2 }}>
          <SetupField name="organisationName" label="机构名称" required>
            <Input autoFocus placeholder="会印在收据上" />
          </SetupField>
          <SetupField name="campusName" label="校区名称" required placeholder="如 东湖校区" />
        </div>
        <Typography.Title level={5} style={{ marginTop: 0 }}>
          二、管理员
        </Typography.Title>
        <div className="form-grid" style={{ '--columns': 2 }}>
          <SetupField name="realname" label="管理员姓名" required />
          <SetupField name="username" label="登录账号" required>
            <Input autoComplete="username" placeholder="字母或数字" />
          </SetupField>
          <SetupField name="password" label="密码" required>
            <Input.Password autoComplete="new-password" placeholder="至少 6 位，请牢记" />
          </SetupField>
          <SetupField name="confirmpassword" label="确认密码" required>
            <Input.Password autoComplete="new-password" />
          </SetupField>
          {needsSetupCode && (
            <SetupField name="setupCode" label="安装码" required span="wide">
              <Input placeholder="服务器启动时显示的 12 位代码" />
            </SetupField>
          )}
        </div>
        <div className="form-actions">
          {isLocal && <RescueButton type="link" />}
          <Button onClick={chooseAnotherSource}>返回</Button>
          <Button type="primary" htmlType="submit" loading={state.isBusy}>
            建立并进入
          </Button>
        </div>
      </CommandForm>
    </EntryLayout>
  );
}
