// The program's areas, as `boot` lists them. Like the contract, they are the same for every server in a process.
import type { TableName } from '../db/tables';
import type { Area, Hooks } from './manifest';
import type { Facts } from './table-facts';
import type { Term } from './words';

let installed: { areas: readonly Area[]; tables: Map<string, Facts> } | undefined;

type KeysOfEach<Union> = Union extends unknown ? keyof Union : never;

/** A table that no manifest describes fails to compile here. */
export function installAreas<Each extends Area>(
  manifests: Each[] & Record<Exclude<TableName, KeysOfEach<Each['tables']>>, 'is in no manifest'>,
): void {
  const tables = manifests.flatMap((area) => Object.entries<Facts>(area.tables));
  requireDistinct(tables.map(([name]) => name));
  requireDistinct(manifests.flatMap(({ words }) => Object.keys(words)));
  requireDistinct(manifests.flatMap(({ menu }) => menu.map(({ id }) => id)));
  installed = { areas: manifests, tables: new Map(tables) };
}

/** Or one area's would hide another's. */
function requireDistinct(names: string[]): void {
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated) throw new Error(`${repeated} is declared twice`);
}

function program(): NonNullable<typeof installed> {
  if (!installed) throw new Error('The areas have not been installed');
  return installed;
}

export const areas = (): readonly Area[] => program().areas;

export const tableNames = (): TableName[] => [...program().tables.keys()] as TableName[];

export function factsOf(table: TableName): Facts;
export function factsOf(table: string): Facts | undefined;
export function factsOf(table: string): Facts | undefined {
  return program().tables.get(table);
}

type Outcome<Name extends keyof Hooks> = Awaited<ReturnType<Hooks[Name]>>;

/** One after another, lowest area first. */
export async function runHooks<Name extends keyof Hooks>(
  name: Name,
  ...args: Parameters<Hooks[Name]>
): Promise<Outcome<Name>[]> {
  const outcomes: Outcome<Name>[] = [];
  for (const { hooks } of areas()) {
    const hook = hooks?.[name] as ((...given: typeof args) => Promise<Outcome<Name>>) | undefined;
    if (hook) outcomes.push(await hook(...args));
  }
  return outcomes;
}

export const wordFor = (key: string): Term | undefined =>
  areas().find(({ words }) => words[key])?.words[key];
