import { Form } from 'antd';
import type { ReactNode } from 'react';
import {
  addDays,
  daysBetween,
  formatYuan,
  readDate,
  z,
  type Endpoint,
  type Period,
  type Permission,
} from '@shared/platform';
import { Charge, entitlements, unitNames } from '@shared/money';
import { DateInput, DialogButton, DialogLink, NumberInput } from '@kit/controls';
import { Note, type Overlay } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { useToday } from '@kit/hooks';
import { lazy } from '@kit/page';
import { counted } from './describe';

const CarryDialog = lazy(() => import('./CarryDialog'));

export function CarryLink({ charge }: { charge: Charge }): ReactNode {
  return (
    <DialogLink access="charge:carry" dialog={<CarryDialog charge={charge} />}>
      结转
    </DialogLink>
  );
}

interface ChangeProps {
  charge: Charge;
  endpoint: Endpoint<z.ZodType, z.ZodType, Permission>;
  input?: object;
  /** What will follow. */
  note: ReactNode;
  children?: ReactNode;
}

/** The call's summary names its button and its dialog. */
function ChangeButton({ charge, endpoint, input, note, children }: ChangeProps): ReactNode {
  const dialog: Overlay = (
    <FormDialog
      title={`${endpoint.summary}：${charge.studentName} · ${charge.className}`}
      width={560}
      columns={2}
      submitText="确定"
      endpoint={endpoint}
      initialValues={{ ...input, chargeId: charge.id }}
    >
      {children}
      <Field name="reason" label="原因" required span="wide" />
      <Note title={note} />
    </FormDialog>
  );
  return (
    <DialogButton access={endpoint.access} dialog={dialog}>
      {endpoint.summary}
    </DialogButton>
  );
}

function PausedEnd({ kind, endDate }: Charge): ReactNode {
  const [from, to] = [
    readDate(Form.useWatch<string | undefined>('firstDay') ?? ''),
    readDate(Form.useWatch<string | undefined>('lastDay') ?? ''),
  ];
  const end = endDate && from && to && from <= to && addDays(endDate, daysBetween(from, to) + 1);
  return `这些天不能使用${kind === 'timeCard' ? '，也不计费' : ''}。有效期${end ? `从 ${endDate} 顺延到 ${end}` : '按暂停的天数顺延'}。`;
}

function ValidityButtons({ charge, pauses }: Props): ReactNode {
  const today = useToday();
  const { endDate, residueAmount, residueLessonNumber: left, kind } = charge;
  if (!endDate) return null;
  const amount = Math.max(0, residueAmount);
  return (
    <>
      <ChangeButton
        charge={charge}
        endpoint={entitlements.extend}
        note={`现在的有效期至 ${endDate}。延期不另收费。`}
      >
        <Field name="endDate" label="延到" required>
          <DateInput autoFocus />
        </Field>
      </ChangeButton>
      {endDate >= today && (
        <ChangeButton
          charge={charge}
          endpoint={entitlements.pause}
          input={{ firstDay: today }}
          note={<PausedEnd {...charge} />}
        >
          <Field name="firstDay" label="从" required as={DateInput} />
          <Field name="lastDay" label="暂停到（含当天）" required>
            <DateInput autoFocus />
          </Field>
        </ChangeButton>
      )}
      {pauses.some(({ to }) => to >= today) && (
        <ChangeButton
          charge={charge}
          endpoint={entitlements.resume}
          note="从今天起恢复使用，有效期只按已经暂停的天数顺延。"
        />
      )}
      {endDate < today && left > 0 && (
        <ChangeButton
          charge={charge}
          endpoint={entitlements.forfeit}
          input={{ residueAmount: amount }}
          note={`过期的 ${counted(kind, left)}作废，${formatYuan(amount)} 元不再欠家长，记为今天的收入。`}
        />
      )}
    </>
  );
}

interface Props {
  charge: Charge;
  pauses: readonly Period[];
}

/** All that can be done with what is left, short of refunding it. */
export function EntitlementButtons({ charge, pauses }: Props): ReactNode {
  const { kind, status, residueLessonNumber } = charge;
  if (status === 'forfeited')
    return (
      <ChangeButton
        charge={charge}
        endpoint={entitlements.restore}
        note={`课时和 ${formatYuan(charge.forfeitedAmount)} 元还给家长，从今天的收入里扣回。延期之后才能再用。`}
      />
    );
  const carrying = (label: string, isHandOver: boolean): ReactNode =>
    residueLessonNumber > 0 && (
      <DialogButton
        access="charge:carry"
        dialog={<CarryDialog charge={charge} isHandOver={isHandOver} />}
      >
        {label}
      </DialogButton>
    );
  return (
    status === 'open' && (
      <>
        {carrying('结转到余额', false)}
        {kind === 'pack' && carrying('转让课时', true)}
        <ValidityButtons charge={charge} pauses={pauses} />
        {kind !== 'timeCard' && (
          <ChangeButton
            charge={charge}
            endpoint={entitlements.give}
            note="赠送的另记一笔，不计金额，在付费的用完之后才扣。"
          >
            <Field name="lessonNumber" label="赠送数量" required>
              <NumberInput autoFocus suffix={unitNames[kind]} />
            </Field>
          </ChangeButton>
        )}
      </>
    )
  );
}
