import type { Migration } from '../schema';

export const studentCare: Migration = () => [];
