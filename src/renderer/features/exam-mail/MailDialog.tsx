import { AutoComplete, Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/contract/endpoint';
import type { ExamCampus } from '@shared/contract/exam-addresses';
import { examMail, PayType } from '@shared/contract/exam-mail';
import { payTypes } from '@shared/sheets/exam-campuses';
import { timestampOf } from '@shared/time';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { useRead } from '../../kit/api/use-read';
import { Field } from '../../kit/form/CommandForm';
import { RecordDialog } from '../../kit/form/RecordDialog';
import { optionsOf } from '../../kit/inputs/selects';
import { MoneyInput } from '../../kit/inputs/typed-inputs';
import { useNow } from '../../kit/use-now';

const COURIERS = [
  '顺丰速运',
  '中通快递',
  '圆通速递',
  '申通快递',
  '韵达快递',
  '京东物流',
  '邮政 EMS',
];

const MailField = Field<keyof InputOf<typeof examMail.add>>;

interface Props {
  campus: ExamCampus;
  /** Another campus's parcel: an exam's prizes usually all go the same way. */
  like?: { company: string | null; payType: number | null };
  onClose: () => void;
}

export function MailDialog({ campus, like, onClose }: Props): ReactNode {
  const scope = { examinationId: campus.examinationId, schoolCode: campus.schoolCode };
  const { data: mail } = useRead(examMail.get, scope, { uncached: true });
  const remove = useCommand(examMail.remove);
  const mailDate = timestampOf(useNow());
  if (mail === undefined) return null;

  return (
    <RecordDialog
      title={`邮寄：${campus.schoolName}`}
      width={600}
      columns={2}
      records={examMail}
      row={mail ?? undefined}
      defaults={{
        ...scope,
        mailDate,
        company: like?.company,
        payType: like?.payType ?? PayType.prepaid,
      }}
      onClose={onClose}
    >
      <MailField name="orderNumber" label="快递单号" required>
        <Input placeholder="可以用扫码枪" />
      </MailField>
      <MailField name="company" label="快递公司">
        <AutoComplete
          options={COURIERS.map((value) => ({ value }))}
          showSearch={{ filterOption: true }}
        />
      </MailField>
      <MailField name="mailDate" label="邮寄时间" span="wide">
        <Input placeholder="年-月-日 时:分" />
      </MailField>
      <Payment />
      {mail && (
        <div className="wide">
          <ActionButton
            danger
            size="small"
            confirm={{
              question: '确定删除邮寄信息吗?',
              subject: `${campus.schoolName} ${mail.orderNumber}`,
            }}
            onClick={() => remove({ id: mail.id }).then(({ failure }) => failure ?? onClose())}
          >
            登记错了，删除
          </ActionButton>
        </div>
      )}
    </RecordDialog>
  );
}

function Payment(): ReactNode {
  const form = Form.useFormInstance();
  const isOnDelivery = Form.useWatch<number>('payType') === PayType.onDelivery;
  return (
    <>
      <MailField name="payType" label="付款方式">
        <Radio.Group
          options={optionsOf(payTypes)}
          onChange={({ target }) =>
            target.value === PayType.onDelivery && form.setFieldValue('postage', null)
          }
        />
      </MailField>
      {!isOnDelivery && (
        <MailField name="postage" label="邮费">
          <MoneyInput prefix={undefined} suffix="元" />
        </MailField>
      )}
    </>
  );
}
