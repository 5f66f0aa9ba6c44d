// Released migrations are written with these, so what each one produces must never change.
import type { DialectName } from '../database';

type Rewrite = 'delete' | 'update' | `update of ${string}`;

export interface Schema {
  dialect: DialectName;
  /** `columns` may use the types `text` and `integer`. */
  table: (name: string, columns: string) => string;
  /** A table that also has the columns of `Stamps`. */
  recordTable: (name: string, columns: string) => string;
  /** The type of a column that may pass 2³¹. */
  bigInteger: string;
  /** Makes the database itself refuse to rewrite history. */
  forbid: (table: string, ...actions: Rewrite[]) => string[];
  /** Takes back a `forbid`. */
  allow: (table: string, verb: 'delete' | 'update') => string;
  /** Forbids deleting a row unless the condition holds of it. */
  keptUnless: (name: string, condition: string) => string[];
  /** Makes the database refuse each row of `event` that meets `condition`. */
  refuseIf: (name: string, event: string, condition: string, reason: string) => string[];
  /** A trigger that runs `statements` for each row. `event` is like `insert on charge`. */
  after: (name: string, event: string, statements: string[]) => string[];
}

export type Migration = (schema: Schema) => (string | string[])[];

const STAMPS = `
  id text not null primary key,
  version integer not null,
  "createBy" text not null,
  "createTime" text not null,
  "updateBy" text,
  "updateTime" text`;

export function schemaFor(dialect: DialectName): Schema {
  const table: Schema['table'] = (name, columns) =>
    dialect === 'sqlite'
      ? `create table "${name}" (${columns}) strict`
      : // Byte order, as in SQLite, whatever the cluster's locale.
        `create table "${name}" (${columns.replace(/(?<!")\btext\b(?! text\b)/g, 'text collate "C"')})`;

  const forbid: Schema['forbid'] = (name, ...actions) =>
    actions.flatMap((action) => {
      const [verb] = action.split(' ');
      const trigger = `create trigger "${name}_no_${verb}" before ${action} on "${name}" for each row`;
      return dialect === 'sqlite'
        ? [`${trigger} begin select raise(abort, 'history is append-only'); end`]
        : [
            `create or replace function refuse_change() returns trigger language plpgsql
               as $$ begin raise exception 'history is append-only'; end $$`,
            `${trigger} execute function refuse_change()`,
          ];
    });

  const keptUnless: Schema['keptUnless'] = (name, condition) => {
    const trigger = `create trigger "${name}_no_delete" before delete on "${name}" for each row`;
    if (dialect === 'sqlite')
      return [
        `${trigger} when not (${condition}) begin select raise(abort, 'history is append-only'); end`,
      ];
    return [
      `create function "${name}_kept"() returns trigger language plpgsql as $$ begin
         if ${condition} then return old; end if; raise exception 'history is append-only'; end $$`,
      `${trigger} execute function "${name}_kept"()`,
    ];
  };

  const refuseIf: Schema['refuseIf'] = (name, event, condition, reason) => {
    const trigger = `create trigger ${name} before ${event} for each row`;
    return dialect === 'sqlite'
      ? [`${trigger} when ${condition} begin select raise(abort, '${reason}'); end`]
      : [
          `create function ${name}() returns trigger language plpgsql
             as $$ begin if ${condition} then raise exception '${reason}'; end if; return new; end $$`,
          `${trigger} execute function ${name}()`,
        ];
  };

  const after: Schema['after'] = (name, event, statements) => {
    const trigger = `create trigger ${name} after ${event} for each row`;
    const body = statements.join(';\n');
    return dialect === 'sqlite'
      ? [`${trigger} begin ${body}; end`]
      : [
          `create function ${name}() returns trigger language plpgsql
             as $$ begin ${body}; return null; end $$`,
          `${trigger} execute function ${name}()`,
        ];
  };

  return {
    dialect,
    table,
    after,
    forbid,
    allow: (name, verb) =>
      `drop trigger "${name}_no_${verb}"${dialect === 'sqlite' ? '' : ` on "${name}"`}`,
    keptUnless,
    refuseIf,
    recordTable: (name, columns) => table(name, `${STAMPS}, ${columns}`),
    bigInteger: dialect === 'sqlite' ? 'integer' : 'bigint',
  };
}
