import type { Migration } from '../schema';

export const leads: Migration = () => [];
