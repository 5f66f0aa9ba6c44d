import type { Migration } from '../schema';

// Replaces the fixed statistics that earlier releases gave SQLite.
export const measuredTables: Migration = ({ dialect }) => (dialect === 'sqlite' ? ['analyze'] : []);
