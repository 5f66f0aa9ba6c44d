import type { ReactNode } from 'react';
import { dayIn, sum } from '@shared/platform';
import { chargeOrigins, chargeStatuses, itemKinds } from '@shared/money';
import { Loaded, Screen } from '@phone';
import { useRead, type Result } from '../calls';
import type { ScreenProps } from '../screens';
import { Facts, type Fact } from './Facts';
import { Some } from './Some';
import { counted, yuan } from './words';

type Order = Result<'orders'>['orders'][number];

function linesOf({ charges, items }: Order, childName: string): Fact[] {
  const discount = sum(charges.map(({ discountAmount }) => discountAmount));
  return [
    ...charges.map(
      ({ studentName, origin, status, kind, className, lessonNumber, receivableAmount }): Fact => {
        const notes = [
          studentName !== childName && studentName,
          origin !== 'sale' && chargeOrigins[origin],
          status !== 'open' && status !== 'voided' && chargeStatuses[status],
        ].filter(Boolean);
        const aside = notes.length > 0 ? `（${notes.join('，')}）` : '';
        return [`${className} ${counted(kind, lessonNumber)}${aside}`, yuan(receivableAmount)];
      },
    ),
    ...items.map(({ kind, name, quantity, amount }): Fact => [
      kind === 'deposit'
        ? `${itemKinds[kind]}：${name}`
        : `${name}${quantity > 1 ? ` × ${quantity}` : ''}`,
      yuan(amount),
    ]),
    ['优惠', discount > 0 && `−${yuan(discount)}`],
  ];
}

function OrderCard({ order, childName }: { order: Order; childName: string }): ReactNode {
  const arrears = sum(order.charges.map(({ arrearsAmount }) => arrearsAmount));
  return (
    <article className="card" aria-label={`订单 ${order.serialNumber}`}>
      <div className="row">
        <h3 className="grow">
          {dayIn(order.createTime)} {order.schoolName}
        </h3>
        {order.isVoided && <span className="tag">已作废</span>}
        {arrears > 0 && <span className="tag bad">欠 {yuan(arrears)}</span>}
      </div>
      <Facts of={linesOf(order, childName)} />
      {order.receipts.map(
        ({ serialNumber, createTime, amount, creditAmount, methods, isVoided }) => (
          <div key={serialNumber} className="slip">
            <Facts
              of={[
                [`${isVoided ? '已作废' : '已收'}（${methods.join('、')}）`, yuan(amount)],
                ['余额抵扣', creditAmount > 0 && yuan(creditAmount)],
              ]}
            />
            <small>
              收据 {serialNumber} · {dayIn(createTime)}
            </small>
          </div>
        ),
      )}
    </article>
  );
}

export function OrdersScreen({ child: { studentId, name } }: ScreenProps): ReactNode {
  return (
    <Screen title={`${name}的订单和收据`} back={['home', studentId]}>
      <Loaded reading={useRead('orders', { studentId })}>
        {({ orders, refunds }) => (
          <>
            <Some whenNone="还没有订单">
              {orders.map((order) => (
                <OrderCard key={order.serialNumber} order={order} childName={name} />
              ))}
            </Some>
            {refunds.length > 0 && <h2>退费</h2>}
            {refunds.map(({ serialNumber, createTime, amount, isVoided }) => (
              <article key={serialNumber} className="card">
                <div>
                  <Facts of={[[isVoided ? '退费已撤销' : '已退', yuan(amount)]]} />
                  <small>
                    退费单 {serialNumber} · {dayIn(createTime)}
                  </small>
                </div>
              </article>
            ))}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
