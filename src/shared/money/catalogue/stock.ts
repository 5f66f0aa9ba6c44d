export const stockMoveKinds = {
  received: '入库',
  sold: '售出',
  returned: '退回',
  movedOut: '调出',
  movedIn: '调入',
  counted: '盘点',
} as const;
export type StockMoveKind = keyof typeof stockMoveKinds;
