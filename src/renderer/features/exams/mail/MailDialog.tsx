import { AutoComplete, Form, Radio, Typography } from 'antd';
import type { ReactNode } from 'react';
import { timestampOf, type InputOf } from '@shared/platform';
import {
  examMail,
  PayType,
  payTypes,
  withPraise,
  type Contents,
  type Mail,
  type MailingSheet,
} from '@shared/exams';
import { MoneyInput, NumberInput, optionsOf } from '@kit/controls';
import { Field, RecordDialog, type EditorProps } from '@kit/form';
import { useNow } from '@kit/hooks';
import { describeDestination, destinationOf } from './parts';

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

interface Props extends EditorProps<Mail> {
  sheet: MailingSheet;
  /** Another parcel: an exam's prizes usually all go the same way. */
  like?: Pick<Mail, 'company' | 'payType'>;
}

/** A line for each thing that the campus is due or the parcel holds, so that any can be packed. */
function linesOf(sheet: MailingSheet, packed: Contents): Contents {
  const due = withPraise(sheet.prizeMaterials, sheet.numberOfPaperPraise);
  const rest = due.filter(({ name }) => !packed.some((item) => item.name === name));
  return [...packed, ...rest.map(({ name }) => ({ name, sum: 0 }))];
}

export function MailDialog({ sheet, row, like }: Props): ReactNode {
  const { examinationId, schoolCode, schoolName, parcels } = sheet;
  const mailDate = timestampOf(useNow());
  const contents = linesOf(sheet, row?.contents ?? sheet.toSend);
  const destination = describeDestination(row ?? destinationOf(sheet));
  const place = parcels.length > 0 ? `（第 ${parcels.length + 1} 个包裹）` : '';

  return (
    <RecordDialog
      title={row ? `修改包裹：${schoolName}` : `邮寄：${schoolName}${place}`}
      width={760}
      records={{ ...examMail, get: examMail.parcel }}
      row={row && { ...row, contents }}
      merging={{ parts: [['payType', 'postage']] }}
      defaults={{
        examinationId,
        schoolCode,
        mailDate,
        contents,
        company: like?.company,
        payType: like?.payType ?? PayType.prepaid,
      }}
    >
      <Typography.Paragraph className="wide" type={destination ? undefined : 'danger'}>
        寄往：{destination ?? (row ? '没有记录' : '该校区还没有填收件地址')}
      </Typography.Paragraph>
      <MailField name="orderNumber" label="快递单号" required placeholder="可以用扫码枪" />
      <MailField name="company" label="快递公司">
        <AutoComplete
          options={COURIERS.map((value) => ({ value }))}
          showSearch={{ filterOption: true }}
        />
      </MailField>
      <MailField name="mailDate" label="邮寄时间" placeholder="年-月-日 时:分" />
      <Payment />
      <Contents />
    </RecordDialog>
  );
}

function Contents(): ReactNode {
  const lines = Form.useWatch<Contents | undefined>('contents', { preserve: true }) ?? [];
  return (
    lines.length > 0 && (
      <div className="wide">
        <Typography.Paragraph strong>包裹里有</Typography.Paragraph>
        <div className="form-grid" style={{ '--columns': 5 }}>
          {lines.map(({ name }, at) => (
            <Field key={name} name={['contents', at, 'sum']} label={name} as={NumberInput} />
          ))}
        </div>
      </div>
    )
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
