import type { Endpoint, Menu, Option } from '@shared/platform';
import type { RuleFields } from '../access/data-rules/conditions';
import type { Handlers, PublicContext } from '../calls/handler';
import type { Route } from '../calls/pipeline';
import type { Database } from '../db/database';
import type { Db, Tables } from '../db/tables';
import type { LookupSource } from '../dictionaries/lookups';
import type { DemoPart } from './demo/stage';
import type { AreaExport } from './exported';
import type { TableFacts } from './table-facts';
import type { Words } from './words';

/** What the server needs to know of an area. `shared` has its calls and menu, and the renderer its screens. */
export interface Area {
  routes: readonly Route[];
  menu: Menu;
  tables: Partial<TableFacts<Tables>>;
  words: Words;
  /** For an area that has tables. */
  exported?: AreaExport;
  /** The columns by which data rules narrow a page. */
  ruleFields?: RuleFields;
  /** By the table code that a client asks for. */
  lookups?: Record<string, LookupSource>;
  /** Records that also answer as a dictionary, by its code. */
  dictionaries?: Record<string, (db: Db) => Promise<Option[]>>;
  hooks?: Partial<Hooks>;
  /** Loaded only to fill a demo. */
  demo?: () => Promise<{ parts: DemoPart[] }>;
}

/** The moments at which an area lets those above it act. Each area adds its own. */
export interface Hooks {
  /** Before a day's first call, and again after each start. */
  dayBegun(moment: Pick<PublicContext, 'db' | 'now' | 'today'>): Promise<void>;
  /** Hourly, unless the clock is in doubt. */
  sweep(round: Sweep): Promise<void>;
  /** The clock has been set back, and what is dated after `time` was made under the wrong one. */
  clockRanAhead(db: Db, time: string): Promise<void>;
}

interface Sweep {
  database: Database;
  dataDir: string;
  epochMs: number;
}

/** A call that has no handler fails to compile here. */
export function routesOf<Calls extends Record<string, object>>(
  calls: Calls,
  handlers: { [Feature in keyof Calls]: Handlers<Calls[Feature]> },
): Route[] {
  // The type above has paired each endpoint with its handler; from here on the pairs are all alike.
  return Object.entries(calls).flatMap(([feature, endpoints]) =>
    Object.entries(endpoints as Record<string, Endpoint>).map(([name, endpoint]) => ({
      endpoint,
      handler: handlers[feature as keyof Calls][name as never],
    })),
  );
}
