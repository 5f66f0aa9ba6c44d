import {
  AliasNode,
  AndNode,
  ColumnNode,
  expressionBuilder,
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
import { factsOf } from '../areas/installed';
import type { Facts } from '../areas/table-facts';
import { Refusal } from '../http/refusal';
import { NO_ROW } from './queries/search';
import type { Db, UnruledDb } from './tables';
import { unscoped } from './unscoped';

/** What a row of `table`, which the query calls `name`, must meet. It may name tables in raw SQL. */
export type RowCondition = (table: string, name: string) => RawBuilder<boolean> | undefined;

interface Limits {
  /** Undefined for every campus. */
  campusIds: readonly string[] | undefined;
  narrow?: RowCondition;
}

/**
 * A handle on which rows outside the limits do not exist: every select, join, update and delete
 * gains the conditions, and writing a row into another campus throws. Tables named in raw SQL escape it.
 */
export function limitRows(db: Db, limits: Limits): Db {
  const limiter = new RowLimiter(limits);
  return db.withPlugin({
    transformQuery: ({ node }) => limiter.transformNode(node),
    transformResult: ({ result }) => Promise.resolve(result),
  });
}

export function limitToCampuses(db: Db, campusIds: readonly string[]): Db {
  return limitRows(db, { campusIds });
}

/** The same handle without its limits, for people who move between campuses. Never answer with its rows. */
export function everyCampus(db: Db): UnruledDb {
  return db.withoutPlugins() as UnruledDb;
}

function tableOf(source: OperationNode | undefined): string | undefined {
  const table = source && AliasNode.is(source) ? source.node : source;
  return table && TableNode.is(table) ? table.table.identifier.name : undefined;
}

function ownershipOf(source: OperationNode | undefined): Facts['owner'] {
  // A name that is no table of ours belongs to a `with` clause, whose own query is limited.
  return factsOf(tableOf(source) ?? '')?.owner ?? 'global';
}

function nameOf(source: OperationNode): string {
  if (TableNode.is(source)) return source.table.identifier.name;
  if (AliasNode.is(source) && IdentifierNode.is(source.alias)) return source.alias.name;
  throw new Error('A table that belongs to campuses needs a plain name or alias');
}

function both(existing: OperationNode | undefined, added: OperationNode): OperationNode {
  return existing ? AndNode.create(ParensNode.create(existing), added) : added;
}

class RowLimiter extends OperationNodeTransformer {
  readonly #limits: Limits;
  // A query built on this handle comes by again when it is embedded in another.
  readonly #limited = new WeakSet<SelectQueryNode>();

  constructor(limits: Limits) {
    super();
    this.#limits = limits;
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
    if (this.#limits.campusIds && ownershipOf(node.into) !== 'global') {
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
    const { campusIds } = this.#limits;
    if (!campusIds) return;
    const isOwn = campus && ValueNode.is(campus) && campusIds.some((id) => id === campus.value);
    if (!isOwn) throw Refusal.missing('校区');
  }

  #narrow(where: WhereNode | undefined, sources: readonly OperationNode[]): WhereNode | undefined {
    return sources
      .flatMap((source) => this.#visibility(source) ?? [])
      .reduce((narrowed, visible) => WhereNode.create(both(narrowed?.where, visible)), where);
  }

  #visibility(source: OperationNode): OperationNode | undefined {
    const table = tableOf(source);
    if (!table) return undefined;
    const { campusIds, narrow } = this.#limits;
    const name = nameOf(source);
    const conditions = [
      campusIds && atCampuses(ownershipOf(source), name, campusIds),
      narrow?.(table, name),
    ].filter((condition) => condition !== undefined);
    return conditions.length > 0 ? sql.join(conditions, sql` and `).toOperationNode() : undefined;
  }
}

function atCampuses(
  owner: Facts['owner'],
  name: string,
  campusIds: readonly string[],
): RawBuilder<boolean> | undefined {
  if (owner === 'global') return undefined;
  return owner === 'campus' ? isAt(name, campusIds) : studiesAt(name, campusIds);
}

export function isAt(row: string, campusIds: readonly string[]): RawBuilder<boolean> {
  if (campusIds.length === 0) return NO_ROW;
  return sql`${sql.id(row, 'campusId')} in (${sql.join(campusIds)})`;
}

/** Triggers keep in `visit` the campuses, other than their own, where students have enrolled, booked or bought. */
export function visitorsAt(campusIds: readonly string[]): RawBuilder<string> {
  return unscoped`select "studentId" from visit where ${isAt('visit', campusIds)}`;
}

export function studiesAt(student: string, campusIds: readonly string[]): RawBuilder<boolean> {
  // An `or` that the compiler can see, since PostgreSQL's words it differently.
  const eb = expressionBuilder();
  const isVisitor = eb(sql.id(student, 'id'), 'in', eb.parens(visitorsAt(campusIds)));
  return sql`${eb.or([isAt(student, campusIds), isVisitor])}`;
}
