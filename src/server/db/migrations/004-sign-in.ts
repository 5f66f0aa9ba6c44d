import type { Migration } from '../schema';

export const signIn: Migration = () => [];
