import type { Migration } from '../schema';

export const attendance: Migration = () => [];
