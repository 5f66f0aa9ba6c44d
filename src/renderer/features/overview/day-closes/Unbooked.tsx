import type { ReactNode } from 'react';
import type { DaySheet } from '@shared/money';
import { Note } from '@kit/display';

/** Money taken while the server was away, which the day's figures lack or may lack. */
export function Unbooked({ unbooked }: Pick<DaySheet, 'unbooked'>): ReactNode {
  if (unbooked.length === 0) return null;
  const isCertain = unbooked.some((one) => one.isCertain);
  return (
    <Note
      type={isCertain ? 'error' : 'warning'}
      title={
        isCertain
          ? '还有离线收款没入账，不在这张日结单里'
          : '这些电脑如果只是关机了，不必理会；如果离线收过款，请先让它连上再日结'
      }
      description={unbooked.map(({ text }, at) => (
        <div key={at}>{text}</div>
      ))}
    />
  );
}
