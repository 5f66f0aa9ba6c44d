import type { Migration } from '../schema';

export const files: Migration = () => [];
