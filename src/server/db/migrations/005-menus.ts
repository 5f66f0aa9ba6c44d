import type { Migration } from '../schema';

export const menus: Migration = () => [];
