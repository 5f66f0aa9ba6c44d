import nzh from 'nzh/cn';

/** Whole fen. All arithmetic on money is done in these; yuan exist only on the wire and on screen. */
export type Fen = number;

export function toFen(yuan: number): Fen {
  return Math.round(yuan * 100);
}

export function toYuan(fen: Fen): number {
  return fen / 100;
}

export function isWholeFen(yuan: number): boolean {
  // The slack forgives binary fractions (0.1 + 0.2), not thousandths of a yuan.
  return Math.abs(yuan * 100 - toFen(yuan)) < 1e-6;
}

export function sum(amounts: readonly Fen[]): Fen {
  return amounts.reduce((total, amount) => total + amount, 0);
}

const twoDecimals = new Intl.NumberFormat('zh-CN', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export function formatYuan(yuan: number): string {
  return twoDecimals.format(yuan);
}

export function formatFen(fen: Fen): string {
  return formatYuan(toYuan(fen));
}

/** 大写金额, as a receipt must show it. */
export function inCapitals(yuan: number): string {
  return nzh.toMoney(String(toYuan(toFen(yuan))), { outSymbol: false });
}
