import { sql } from 'kysely';
import type { Tables } from '@server/platform';

/** A join past the campus limit: a campus keeps its candidates and papers when a record moves away. */
export const anyStudent = sql<Tables['student']>`student`.as('student');
