// What makes the queries that both databases share quick on PostgreSQL.
import {
  BinaryOperationNode,
  CompiledQuery,
  OperatorNode,
  ParensNode,
  PostgresDialect,
  PostgresQueryCompiler,
  SelectQueryNode,
  type DatabaseConnection,
  type Dialect,
  type OperationNode,
  type OrNode,
  type PostgresPoolClient,
} from 'kysely';
import type pg from 'pg';
import type { PostgresPool } from './pool';

/** Plans take the database's memory, so a connection with this many is replaced. */
const MOST_PLANS = 300;
/** A statement with more is of a batch, and seldom comes again. */
const MOST_PLANNED_VALUES = 100;

// Our queries are too short to be worth compiling, and the default cost is that of a spinning disk.
const PLANNER_SETTINGS = 'set jit = off; set random_page_cost = 1.1';

/**
 * Under an `or`, `in (select …)` reads the whole table, while the same as an array uses indexes.
 * `studiesAt` has no wording that suits both: a union makes SQLite list a campus to find one student.
 */
class Compiler extends PostgresQueryCompiler {
  protected override visitOr({ left, right }: OrNode): void {
    this.#visitChoice(left);
    this.append(' or ');
    this.#visitChoice(right);
  }

  #visitChoice(node: OperationNode): void {
    if (!BinaryOperationNode.is(node) || !isInSubquery(node)) return this.visitNode(node);
    this.visitNode(node.leftOperand);
    this.append(' = any(array');
    this.visitNode(node.rightOperand);
    this.append(')');
  }
}

function isInSubquery({ operator, rightOperand }: BinaryOperationNode): boolean {
  const isIn = OperatorNode.is(operator) && operator.operator === 'in';
  return isIn && (SelectQueryNode.is(rightOperand) || ParensNode.is(rightOperand));
}

/** Planning most of our queries takes longer than running them, so a connection keeps its plans. */
function keepingPlans(client: pg.PoolClient): PostgresPoolClient {
  const names = new Map<string, string>();
  function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    const isWorthKeeping = values.length > 0 && values.length <= MOST_PLANNED_VALUES;
    if (isWorthKeeping && !names.has(text) && names.size < MOST_PLANS)
      names.set(text, `q${names.size}`);
    return client.query({ name: names.get(text), text, values });
  }
  return {
    // Kysely's other use of `query` is with a cursor, and we stream nothing.
    query: query as unknown as PostgresPoolClient['query'],
    release: (isBroken?: boolean) => client.release(isBroken || names.size === MOST_PLANS),
  };
}

class TunedDialect extends PostgresDialect {
  override createQueryCompiler(): Compiler {
    return new Compiler();
  }
}

export function dialectOf(pool: PostgresPool, alsoEnd?: () => Promise<void>): Dialect {
  const known = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    const keeping = known.get(client) ?? keepingPlans(client);
    known.set(client, keeping);
    return keeping;
  }
  async function end(): Promise<void> {
    await Promise.all([pool.end(), alsoEnd?.()]);
  }
  async function onCreateConnection(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(PLANNER_SETTINGS));
  }
  return new TunedDialect({ pool: { connect, end }, onCreateConnection });
}
