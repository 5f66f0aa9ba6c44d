import { formatFen, type Fen } from '@shared/platform';
import { findQuoteProblem, type Quote } from '@shared/money';
import { Refusal } from '@server/platform';

/** Money moves only by the figure that the screen showed, if the caller says what that was. */
export function requireAsQuoted(label: string, quoted: Fen | null | undefined, actual: Fen): void {
  if ((quoted ?? actual) === actual) return;
  throw new Refusal(
    `${label}现在是 ${formatFen(actual)} 元，不是刚才的 ${formatFen(quoted ?? 0)} 元，请核对后再提交`,
  );
}

export function requireSound(quote: Quote, within: string[] = []): void {
  const problem = findQuoteProblem(quote);
  if (problem) throw Refusal.at([...within, problem.field], problem.message);
}
