// What a change to a field does to the records that have a value in it.
import { sql } from 'kysely';
import {
  customJsonOf,
  customOwners,
  customValuesIn,
  fitted,
  type CustomField,
} from '@shared/students';
import { everyCampus, foresee, type Context, type Db } from '@server/platform';
import { customValueOf } from './search';

const ROWS_A_STATEMENT = 250;
const MOST_NAMED = 50;

interface Holder {
  id: string;
  custom: string | null;
}

/** Unstamped and unlogged, since nobody has edited these records. The field's own change is logged. */
async function store(db: Db, { owner }: CustomField, holders: Holder[]): Promise<void> {
  for (let start = 0; start < holders.length; start += ROWS_A_STATEMENT) {
    const some = holders.slice(start, start + ROWS_A_STATEMENT);
    const cases = some.map(({ id, custom }) => sql`when ${id} then ${custom}`);
    await db
      .updateTable(owner)
      .set({ custom: sql`case id ${sql.join(cases, sql` `)} end` })
      .where(
        'id',
        'in',
        some.map(({ id }) => id),
      )
      .execute();
  }
}

function valueAfter(value: string, before: CustomField, after: CustomField): string | undefined {
  const choiceId = before.choices.find(({ text }) => text === value)?.id;
  return fitted(after.choices.find(({ id }) => id === choiceId)?.text ?? value, after);
}

/** Without `after`, the field is being deleted. A value that it can no longer hold is cleared. */
export async function rewriteValues(
  context: Context,
  before: CustomField,
  after?: CustomField,
): Promise<void> {
  const { owner, title } = before;
  const db = everyCampus(context.db);
  const holders = await db
    .selectFrom(owner)
    .select(['id', 'custom'])
    .where(customValueOf(before), 'is not', null)
    .orderBy('id')
    .execute();

  const [changed, emptied]: [Holder[], Holder[]] = [[], []];
  for (const holder of holders) {
    const { [title]: value = '', ...others } = customValuesIn(holder.custom);
    const kept = after && valueAfter(value, before, after);
    if (kept === value && after?.title === title) continue;
    if (!kept) emptied.push(holder);
    changed.push({
      ...holder,
      custom: customJsonOf(kept ? { ...others, [after.title]: kept } : others),
    });
  }
  await store(db, before, changed);

  await foresee(context, async () => {
    const ids = emptied.slice(0, MOST_NAMED).map(({ id }) => id);
    const named = await context.db
      .selectFrom(owner)
      .select(['id', 'name'])
      .where('id', 'in', ['', ...ids])
      .orderBy('id')
      .execute();
    const unnamed = emptied.length - named.length;
    return {
      title: `${emptied.length} 位${customOwners[owner]}填的“${title}”会被清空，不能恢复`,
      isFinal: true,
      advice: '要留底，请先导出名单。',
      affected: [
        ...named.map(({ id, name }) => ({ text: name, link: { to: owner, id } })),
        ...(unnamed > 0 ? [{ text: `还有 ${unnamed} 位` }] : []),
      ],
    };
  });
}
