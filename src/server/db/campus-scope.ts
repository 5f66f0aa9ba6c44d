import {
  AliasNode,
  AndNode,
  ColumnNode,
  IdentifierNode,
  OnNode,
  OperationNodeTransformer,
  ParensNode,
  PrimitiveValueListNode,
  sql,
  TableNode,
  ValueNode,
  ValuesNode,
  WhereNode,
  type DeleteQueryNode,
  type InsertQueryNode,
  type JoinNode,
  type OperationNode,
  type RawBuilder,
  type SelectQueryNode,
  type UpdateQueryNode,
} from 'kysely';
import { Refusal } from '../refusal';
import { owners, type Db, type Owner, type Tables } from './tables';

/**
 * A handle on which other campuses' rows do not exist: every select, join, update and delete gains
 * the condition, and writing a row into another campus throws. Tables named in raw SQL escape it.
 */
export function limitToCampuses(db: Db, campusIds: readonly string[]): Db {
  const limiter = new CampusLimiter(campusIds);
  return db.withPlugin({
    transformQuery: ({ node }) => limiter.transformNode(node),
    transformResult: ({ result }) => Promise.resolve(result),
  });
}

function ownershipOf(source: OperationNode | undefined): Owner {
  const table = source && AliasNode.is(source) ? source.node : source;
  if (!table || !TableNode.is(table)) return 'global';
  // A name that is no table of ours belongs to a `with` clause, whose own query is limited.
  return owners[table.table.identifier.name as keyof Tables] ?? 'global';
}

function nameOf(source: OperationNode): string {
  if (TableNode.is(source)) return source.table.identifier.name;
  if (AliasNode.is(source) && IdentifierNode.is(source.alias)) return source.alias.name;
  throw new Error('A table that belongs to campuses needs a plain name or alias');
}

function both(existing: OperationNode | undefined, added: OperationNode): OperationNode {
  return existing ? AndNode.create(ParensNode.create(existing), added) : added;
}

class CampusLimiter extends OperationNodeTransformer {
  readonly #campusIds: readonly string[];
  // A query built on this handle comes by again when it is embedded in another.
  readonly #limited = new WeakSet<SelectQueryNode>();

  constructor(campusIds: readonly string[]) {
    super();
    this.#campusIds = campusIds;
  }

  protected override transformSelectQuery(original: SelectQueryNode): SelectQueryNode {
    if (this.#limited.has(original)) return original;
    const node = super.transformSelectQuery(original);
    const limited = { ...node, where: this.#narrow(node.where, node.from?.froms ?? []) };
    this.#limited.add(limited);
    return limited;
  }

  protected override transformJoin(original: JoinNode): JoinNode {
    const node = super.transformJoin(original);
    const visible = this.#visibility(node.table);
    if (!visible) return node;
    if (node.joinType !== 'InnerJoin' && node.joinType !== 'LeftJoin') {
      throw new Error(`${node.joinType} cannot be limited to campuses`);
    }
    return { ...node, on: OnNode.create(both(node.on?.on, visible)) };
  }

  protected override transformUpdateQuery(original: UpdateQueryNode): UpdateQueryNode {
    const node = super.transformUpdateQuery(original);
    if (ownershipOf(node.table) !== 'global') {
      for (const { column, value } of node.updates ?? []) {
        if (ColumnNode.is(column) && column.column.name === 'campusId') this.#requireOwn(value);
      }
    }
    const sources = [node.table ?? [], node.from?.froms ?? []].flat();
    return { ...node, where: this.#narrow(node.where, sources) };
  }

  protected override transformDeleteQuery(original: DeleteQueryNode): DeleteQueryNode {
    const node = super.transformDeleteQuery(original);
    return { ...node, where: this.#narrow(node.where, node.from.froms) };
  }

  protected override transformInsertQuery(node: InsertQueryNode): InsertQueryNode {
    if (ownershipOf(node.into) !== 'global') {
      const at = node.columns?.findIndex(({ column }) => column.name === 'campusId') ?? -1;
      if (!node.values || !ValuesNode.is(node.values)) throw Refusal.missing('校区');
      for (const row of node.values.values) {
        this.#requireOwn(
          PrimitiveValueListNode.is(row) ? ValueNode.create(row.values[at]) : row.values[at],
        );
      }
    }
    return super.transformInsertQuery(node);
  }

  #requireOwn(campus: OperationNode | undefined): void {
    const isOwn =
      campus && ValueNode.is(campus) && this.#campusIds.some((id) => id === campus.value);
    if (!isOwn) throw Refusal.missing('校区');
  }

  #narrow(where: WhereNode | undefined, sources: readonly OperationNode[]): WhereNode | undefined {
    return sources
      .flatMap((source) => this.#visibility(source) ?? [])
      .reduce((narrowed, visible) => WhereNode.create(both(narrowed?.where, visible)), where);
  }

  #visibility(source: OperationNode): OperationNode | undefined {
    const owner = ownershipOf(source);
    if (owner === 'global') return undefined;
    const name = nameOf(source);
    const own = this.#isOwn(name);
    if (owner === 'campus') return own.toOperationNode();
    const enrolledHere = sql`select "studentId" from enrolment here where ${this.#isOwn('here')}`;
    return sql`(${own} or ${sql.id(name, 'id')} in (${enrolledHere}))`.toOperationNode();
  }

  #isOwn(name: string): RawBuilder<unknown> {
    if (this.#campusIds.length === 0) return sql`1 = 0`;
    return sql`${sql.id(name, 'campusId')} in (${sql.join(this.#campusIds)})`;
  }
}
