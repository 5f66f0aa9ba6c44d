import type { SheetDefinition } from '@shared/platform';
import { withCustomColumns, type CustomOwner } from '@shared/students';
import type { Context } from '@server/platform';
import { customFieldsOf } from './fields';

/** Gives a list's sheet the columns of the fields that there are at the time. */
export const addingCustomColumns =
  (owner: CustomOwner) =>
  async (sheet: SheetDefinition, { db }: Context): Promise<SheetDefinition> =>
    withCustomColumns(sheet, await customFieldsOf(db, owner));
