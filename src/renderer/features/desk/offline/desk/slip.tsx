import { formatYuan, inCapitals, toFen, toYuan } from '@shared/platform';
import type { OfflineOverview, QueuedEntry } from '@shared/desk';
import { useSession } from '@base/login/session';
import { usePrintNow } from '@kit/print';
import { Fact, voucherPaper } from '@features/money';

/** It goes to the receipts' printer, and cannot be taken for a receipt. */
export function usePrintSlip({
  schoolName,
  prices,
}: OfflineOverview): (entry: QueuedEntry, isAgain?: boolean) => Promise<unknown> {
  const { organisationName, user } = useSession();
  const printNow = usePrintNow();
  return async ({ deed, time, childName, summary }, isAgain) => {
    if (deed.kind !== 'payment') return undefined;
    const { slipNo, payMethod, tradeNo, remark } = deed;
    const amount = Number(deed.amount);
    const owed = toYuan(toFen(Number(deed.dueAmount)) - toFen(amount));
    const body = (
      <>
        <header>
          <h1>{organisationName}</h1>
          <h2>临时收据{isAgain && '（补打）'}</h2>
        </header>
        <Fact label="编号">{slipNo}</Fact>
        <Fact label="校区">{schoolName}</Fact>
        <Fact label="时间">{time.slice(0, 16)}</Fact>
        <Fact label="学员">{childName}</Fact>
        <Fact label="项目">{summary}</Fact>
        <Fact label="实收">
          <strong>{formatYuan(amount)} 元</strong>
        </Fact>
        <Fact label="大写">{inCapitals(amount)}</Fact>
        {owed > 0 && <Fact label="尚欠">{formatYuan(owed)} 元</Fact>}
        <Fact label="方式">{prices.payAccounts.find(({ id }) => id === payMethod)?.name}</Fact>
        {tradeNo && <Fact label="交易单号">{tradeNo}</Fact>}
        {remark && <Fact label="备注">{remark}</Fact>}
        <Fact label="经办人">{user.realname}</Fact>
        <footer>系统暂时断开，这是临时凭证。名额和课时以入账为准，请凭此换取正式收据。</footer>
      </>
    );
    return printNow({ ...voucherPaper, kind: 'receipt', title: `临时收据 ${slipNo}`, body });
  };
}
