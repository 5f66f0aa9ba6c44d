// An import binds a million values, which costs as much as writing them.
import {
  PrimitiveValueListNode,
  SqliteDialect,
  SqliteQueryCompiler,
  type QueryCompiler,
  type ValuesNode,
} from 'kysely';

const MANY_ROWS = 50;

const marks = (count: number): string => `(${'?, '.repeat(count).slice(0, -2)})`;

class BulkCompiler extends SqliteQueryCompiler {
  /** A value that many rows all have, such as their author, is bound once. */
  protected override visitValues(node: ValuesNode): void {
    const rows = node.values.filter((row) => PrimitiveValueListNode.is(row));
    const first = rows[0]?.values;
    if (!first || rows.length < Math.max(MANY_ROWS, node.values.length))
      return super.visitValues(node);

    const varying: number[] = [];
    const selections = first.map((value, at) => {
      // A list of values cannot do without columns, so the first stays in it.
      if (at === 0 || rows.some(({ values }) => values[at] !== value))
        return `column${varying.push(at)}`;
      this.addParameter(value);
      return '?';
    });
    rows.forEach(({ values }) => varying.forEach((at) => this.addParameter(values[at])));
    const list = Array(rows.length).fill(marks(varying.length)).join(', ');
    // Without a `where`, SQLite would take an `on conflict` for part of a join.
    this.append(`select ${selections.join(', ')} from (values ${list}) where true`);
  }

  protected override visitPrimitiveValueList({ values }: PrimitiveValueListNode): void {
    values.forEach((value) => this.addParameter(value));
    this.append(marks(values.length));
  }
}

export class BulkDialect extends SqliteDialect {
  override createQueryCompiler(): QueryCompiler {
    return new BulkCompiler();
  }
}
