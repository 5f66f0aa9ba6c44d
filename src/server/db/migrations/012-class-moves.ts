import type { Migration } from '../schema';

export const classMoves: Migration = () => [];
