import type { Migration } from '../schema';

export const customFields: Migration = ({ recordTable, dialect }) => [
  recordTable(
    'customField',
    `owner text not null,
     title text not null,
     kind text not null,
     choices text not null,
     place integer not null`,
  ),
  `create unique index custom_field_title on "customField" (owner, title)`,
  `alter table student add column custom text`,
  `alter table lead add column custom text`,
  // SQLite's function, so that a filter is one query on both. It outlasts the restore of an older dump.
  dialect === 'sqlite'
    ? []
    : `create or replace function json_extract(document text, path text) returns text language sql immutable
         as $$ select jsonb_path_query_first(document::jsonb, path::jsonpath) #>> '{}' $$`,
];
