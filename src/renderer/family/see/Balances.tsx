import type { ReactNode } from 'react';
import { chargeStatuses } from '@shared/money';
import type { Holding } from '@shared/family';
import { Empty, hrefOf } from '@phone';
import type { Child } from '../calls';
import { counted, dateInWords, yuan } from './words';

type Validity = Pick<Holding, 'endDate'> & Partial<Pick<Holding, 'startDate' | 'validDays'>>;

function validityOf({ startDate, endDate, validDays }: Validity, today: string): string | null {
  if (!endDate) return validDays ? `首次上课起 ${validDays} 天有效` : null;
  if (endDate < today) return `已于 ${endDate} 到期`;
  return startDate && startDate > today ? `${startDate} 至 ${endDate}` : `${endDate} 到期`;
}

const nameOf = ({ classId, className }: Holding): string => classId ?? className;

const isLatestOf = (charges: Holding[], charge: Holding): boolean =>
  charges.find((other) => nameOf(other) === nameOf(charge)) === charge;

/** One that is used up stays, to be renewed, while its class runs or nothing has been bought since. */
function worthShowing(charges: Holding[], today: string): Holding[] {
  const isToRenew = (charge: Holding): boolean =>
    charge === charges[0] || ((charge.classEndDate ?? '') >= today && isLatestOf(charges, charge));
  return charges.filter(
    (charge) =>
      charge.arrearsAmount > 0 ||
      (charge.status === 'open' &&
        (charge.residueLessonNumber > 0 || (charge.lessonNumber > 0 && isToRenew(charge)))),
  );
}

type Held = Child['sharedPacks'][number] & Partial<Holding>;

/** Why the figure beside it cannot simply be used. */
function Hindrance({ held, today }: { held: Held; today: string }): ReactNode {
  const { status = 'open', endDate, classEndDate, pause } = held;
  if (status !== 'open') return <span className="tag">{chargeStatuses[status]}</span>;
  if (endDate && endDate < today) return <span className="tag bad">已到期</span>;
  if (classEndDate && classEndDate < today) return <span className="tag">已结课</span>;
  if (!pause) return null;
  const since = pause.from > today ? `${dateInWords(pause.from, today)}起` : '';
  return <span className="tag due">{`${since}暂停到${dateInWords(pause.to, today)}`}</span>;
}

export function Balances({ child, today }: { child: Child; today: string }): ReactNode {
  const { studentId, sharedPacks, creditAmount } = child;
  const charges = worthShowing(child.charges, today);
  if (charges.length + sharedPacks.length + creditAmount === 0)
    return <Empty>现在没有剩余的课时</Empty>;
  return (
    <>
      {charges.map((charge) => {
        const {
          id,
          kind,
          className,
          residueLessonNumber: left,
          residueAmount,
          arrearsAmount,
        } = charge;
        const size = charge.lessonNumber - charge.cancelledLessonNumber;
        const facts = [
          residueAmount > 0 && `余额 ${yuan(residueAmount)}`,
          validityOf(charge, today),
        ];
        return (
          <article key={id} className="card row" aria-label={className}>
            <div className="grow">
              <h3>{className}</h3>
              <p>
                剩 <strong className="figure">{counted(kind, left)}</strong>
                <Hindrance held={charge} today={today} />
                {charge.isShared === 1 && <span className="tag">家庭共用</span>}
                {arrearsAmount > 0 && <span className="tag bad">欠 {yuan(arrearsAmount)}</span>}
              </p>
              <small>{facts.filter(Boolean).join(' · ')}</small>
              {size > 0 && <progress value={left} max={size} aria-hidden />}
            </div>
            {isLatestOf(charges, charge) && charge.status === 'open' && (
              <a className="button quiet" href={hrefOf('renew', studentId, id)}>
                续费
              </a>
            )}
          </article>
        );
      })}
      {sharedPacks.map((pack) => (
        <article key={pack.id} className="card" aria-label={pack.className}>
          <div>
            <h3>{pack.className}</h3>
            <p>
              剩 <strong className="figure">{counted(pack.kind, pack.residueLessonNumber)}</strong>
              <Hindrance held={pack} today={today} />
            </p>
            <small>{[validityOf(pack, today), '与兄弟姐妹共用'].filter(Boolean).join(' · ')}</small>
          </div>
        </article>
      ))}
      {creditAmount > 0 && (
        <article className="card row">
          <h3 className="grow">储值和定金</h3>
          <strong className="figure">{yuan(creditAmount)}</strong>
        </article>
      )}
    </>
  );
}
