/** Why a cell cannot be read. The message continues the cell's own text: “03/05/2016”分不清…… */
export class CellFault {
  // Not an Error: a file can hold a hundred thousand of these, and none needs a stack.
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

// What stands for a cell that has no usable value, so that it differs from a remark of `#N/A`.
export const FORMULA_ERROR = '#公式有误';
export const NOT_CALCULATED = '#公式未计算';
/** Follows what is left of a number. */
export const LOST_DIGITS = '（后几位已丢失）';

export const DAMAGED = '有字符在保存时丢失了，多半是生僻字。请改正，并另存为 .xlsx';
