import { Alert, Button, Card, Descriptions, Flex, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { outsideServices, services, settingsIn, type ServiceState } from '@shared/admin';
import { useCommand } from '@kit/api';
import { ActionButton, PhoneInput } from '@kit/controls';
import { Hint } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { ServiceEditor } from './ServiceEditor';

interface Props {
  state: ServiceState;
  publicUrl: string | undefined;
}

interface Finding {
  type: 'success' | 'error';
  title: string;
}

function Standing({ state, publicUrl }: Props): ReactNode {
  if (!state.isEnabled) return <Tag>{state.version ? '已停用' : '未开通'}</Tag>;
  if (outsideServices[state.service].reachedAt && !publicUrl)
    return <Tag color="warning">缺少公网地址</Tag>;
  return <Tag color="success">已启用</Tag>;
}

function Summary({ service, values, secretsSet }: ServiceState): ReactNode {
  const items = settingsIn(service).map(({ name, label, choices }) => {
    const value = values[name] ?? (secretsSet.includes(name) ? '已设置' : '未设置');
    return { key: name, label, children: choices?.[value] ?? value };
  });
  return <Descriptions size="small" column={1} items={items} />;
}

export function ServiceCard(props: Props): ReactNode {
  const { state, publicUrl } = props;
  const { service } = state;
  const { title, purpose, steps, test, faultOfAddress } = outsideServices[service];
  const addressFault = faultOfAddress?.(publicUrl);
  const isSetUp = state.version !== null;
  const clear = useCommand(services.clear);
  const runTest = useCommand(services.test, { quiet: true });
  const [dialog, setDialog] = useState<'edit' | 'phone'>();
  const [finding, setFinding] = useState<Finding>();

  /** What a test found is about the settings as they were, so the next action removes it. */
  function open(next: typeof dialog): void {
    setFinding(undefined);
    setDialog(next);
  }

  async function testAtOnce(): Promise<void> {
    setFinding(undefined);
    const answer = await runTest({ service });
    setFinding(
      answer.failure
        ? { type: 'error', title: answer.failure.message }
        : { type: 'success', title: answer.result },
    );
  }

  const actions = (
    <Flex gap={8}>
      {isSetUp && (
        <ActionButton
          size="small"
          danger
          confirm={{ question: '确定清除吗?', subject: `${title}会停用，保存的设置也会删除。` }}
          onClick={() => clear({ service }).then(() => setFinding(undefined))}
        >
          清除
        </ActionButton>
      )}
      {test && (
        <ActionButton
          size="small"
          disabled={!isSetUp}
          onClick={test === 'toPhone' ? () => open('phone') : testAtOnce}
        >
          测试
        </ActionButton>
      )}
      <Button size="small" type="primary" onClick={() => open('edit')}>
        设置
      </Button>
    </Flex>
  );
  const heading = (
    <Flex gap={8} align="center">
      {title}
      <Standing {...props} />
    </Flex>
  );

  return (
    <Card size="small" role="group" aria-label={title} title={heading} extra={actions}>
      <div className="stack">
        <Hint>{purpose}</Hint>
        {steps && !state.isEnabled && (
          <ol style={{ margin: 0, paddingInlineStart: 20 }}>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        )}
        {addressFault && !finding && <Alert showIcon type="warning" title={addressFault} />}
        {isSetUp && <Summary {...state} />}
        {finding && <Alert showIcon {...finding} />}
      </div>
      {dialog === 'edit' && <ServiceEditor state={state} onClose={() => setDialog(undefined)} />}
      {dialog === 'phone' && (
        <FormDialog
          title={`测试${title}`}
          width={450}
          submitText="发送"
          endpoint={services.test}
          initialValues={{ service }}
          guardsInput={false}
          onDone={(found) => {
            setFinding({ type: 'success', title: found });
            setDialog(undefined);
          }}
          onClose={() => setDialog(undefined)}
        >
          <Field name="phone" label="手机号" required>
            <PhoneInput placeholder="会真的发送一条，照常计费" />
          </Field>
        </FormDialog>
      )}
    </Card>
  );
}
