/** Why a cell cannot be read. The message continues the cell's own text: “03/05/2016”分不清…… */
export class CellFault {
  // Not an Error: a file can hold a hundred thousand of these, and none needs a stack.
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}
