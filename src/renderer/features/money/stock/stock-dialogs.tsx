import { Button, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { Shelf, stock } from '@shared/money';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { BY_LABEL, numberIn, NumberInput, type Typed } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, FormDialog, useHoldForm } from '@kit/form';

interface Props {
  shelf: Shelf;
}

export const titleOf = (what: string, { name, schoolName }: Shelf): string =>
  `${what}：${name} · ${schoolName}`;

const addressOf = ({ schoolId, productId }: Shelf): Pick<Shelf, 'schoolId' | 'productId'> => ({
  schoolId,
  productId,
});

/** As it is now, which a sale at another desk may have changed. */
const useShelf = (shelf: Shelf): Shelf =>
  useRead(stock.get, addressOf(shelf), { uncached: true }).current ?? shelf;

const useTyped = (field: string): number | undefined => numberIn(Form.useWatch<Typed>(field));

/** What the quantity in the form would make of a shelf. */
function Outcome({ shelf, sign }: Props & { sign: 1 | -1 }): ReactNode {
  const { schoolName, balance } = shelf;
  const quantity = useTyped('quantity') ?? 0;
  const after = (balance ?? 0) + sign * quantity;
  const then = quantity > 0 && after >= 0 ? `，之后是 ${after} 件` : '';
  return balance === null ? (
    <Note
      type="warning"
      title={`${schoolName}还没有计库存${then}。从此卖完就不能再卖；原来就有存货的，请先盘点`}
    />
  ) : (
    <Note title={`${schoolName}现有 ${balance} 件${then}`} />
  );
}

export function ReceiveDialog({ shelf }: Props): ReactNode {
  return (
    <FormDialog
      title={titleOf('入库', shelf)}
      width={520}
      submitText="确认入库"
      endpoint={stock.receive}
      initialValues={addressOf(shelf)}
    >
      <Field name="quantity" label="数量" required as={NumberInput} suffix="件" />
      <Field name="note" label="说明" as={Input} placeholder="如：供应商、送货单号" />
      <Outcome shelf={useShelf(shelf)} sign={1} />
    </FormDialog>
  );
}

function Destination({ productId }: { productId: string }): ReactNode {
  const schoolId = Form.useWatch<string | undefined>('toSchoolId');
  const { current, failure } = useRead(stock.get, schoolId ? { schoolId, productId } : null, {
    quiet: true,
  });
  if (failure) return <Note type="error" title={failure.message} />;
  return current && <Outcome shelf={current} sign={1} />;
}

export function TransferDialog({ shelf }: Props): ReactNode {
  const options = useSession()
    .campuses.filter(({ id }) => id !== shelf.schoolId)
    .map(({ id, departName }) => ({ value: id, label: departName }));
  return (
    <FormDialog
      title={titleOf('调拨', shelf)}
      width={520}
      columns={2}
      submitText="确认调拨"
      endpoint={stock.transfer}
      initialValues={addressOf(shelf)}
    >
      <Field name="toSchoolId" label="调入校区" required>
        <Select autoFocus showSearch={BY_LABEL} options={options} />
      </Field>
      <Field name="quantity" label="数量" required as={NumberInput} suffix="件" />
      <Field name="note" label="说明" span="wide" as={Input} />
      <Outcome shelf={useShelf(shelf)} sign={-1} />
      <Destination productId={shelf.productId} />
    </FormDialog>
  );
}

function Difference({ shelf: { balance } }: Props): ReactNode {
  const counted = useTyped('balance');
  if (balance === null)
    return <Note title="还没有计库存。盘点后按实点的数量出售，卖完就不能再卖" />;
  if (counted === undefined) return <Note title={`账面 ${balance} 件`} />;
  const gap = counted - balance;
  const words = gap === 0 ? '账实相符' : `${gap > 0 ? '盘盈' : '盘亏'} ${Math.abs(gap)} 件`;
  return <Note type={gap === 0 ? 'success' : 'warning'} title={`账面 ${balance} 件，${words}`} />;
}

/** Nobody can tell whether what moved meanwhile was counted, so the form waits for a recount. */
function Moved({ shelf, onRecount }: Props & { onRecount: () => void }): ReactNode {
  const words = `清点期间库存有变动，账面现在是 ${shelf.balance} 件`;
  useHoldForm(`${words}，请重新清点`);
  return (
    <Note
      type="error"
      title={words}
      action={
        <Button size="small" onClick={onRecount}>
          已重新清点
        </Button>
      }
    />
  );
}

export function CountDialog({ shelf }: Props): ReactNode {
  const now = useShelf(shelf);
  const [turn, setTurn] = useState(shelf.turn);
  return (
    <FormDialog
      title={titleOf('盘点', shelf)}
      width={520}
      submitText="确认盘点"
      endpoint={stock.count}
      initialValues={addressOf(shelf)}
      toInput={(values) => ({ ...values, turn })}
    >
      <Field name="balance" label="实点数量" required as={NumberInput} suffix="件" />
      <Field name="note" label="说明" as={Input} placeholder="与账面不符时必填" />
      {now.turn === turn ? (
        <Difference shelf={now} />
      ) : (
        <Moved shelf={now} onRecount={() => setTurn(now.turn)} />
      )}
    </FormDialog>
  );
}
