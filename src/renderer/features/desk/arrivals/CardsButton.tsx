import { QRCode } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { checkIn } from '@shared/desk';
import { feedback } from '@base/feedback';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { useCan } from '@kit/controls';
import { Barcode, PrintButton, type PrintDocument } from '@kit/print';
import css from './cards.css?inline';

/** Those who have no card yet are given a number. */
export function CardsButton(whose: InputOf<typeof checkIn.cards>): ReactNode {
  const { organisationName } = useSession();
  const makeCards = useCommand(checkIn.cards, { quiet: true });

  async function prepare(): Promise<PrintDocument | undefined> {
    const answer = await makeCards(whose);
    if (answer.failure) {
      feedback.error(answer.failure.message);
      return undefined;
    }
    const body = answer.result.map(({ name, no, cardNo }) => (
      <section key={cardNo}>
        <div>
          <small>{organisationName}</small>
          <h1>{name}</h1>
          <small>学号 {no}</small>
        </div>
        <QRCode type="svg" size={84} bordered={false} color="black" value={cardNo} />
        <Barcode value={cardNo} />
      </section>
    ));
    return { kind: 'card', papers: ['A4'], title: '签到卡', css, body };
  }

  return useCan(checkIn.cards.access) && <PrintButton prepare={prepare}>打印签到卡</PrintButton>;
}
