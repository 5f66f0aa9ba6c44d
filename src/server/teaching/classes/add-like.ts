import type { Duty, z } from '@shared/platform';
import type { ClassFields } from '@shared/teaching';
import { insertRecord, staffFor, type Context } from '@server/platform';
import { classColumns } from './columns';
import { requireClass, type ClassRow } from './view';

/** The class's member of staff for a duty, unless they have left the campus or the post. */
export async function stillOnDuty(
  { db }: Context,
  source: ClassRow,
  duty: Duty,
): Promise<string | null> {
  const member = await staffFor(db, source.schoolId, duty)
    .select('account.id')
    .where('account.id', '=', source[`${duty}Id`] ?? '')
    .executeTakeFirst();
  return member?.id ?? null;
}

export async function addClassLike(
  context: Context,
  source: ClassRow,
  differences: Partial<z.output<typeof ClassFields>>,
): Promise<ClassRow> {
  const fields = {
    ...source,
    teacherId: await stillOnDuty(context, source, 'teacher'),
    assistantId: await stillOnDuty(context, source, 'assistant'),
    classTeacherId: await stillOnDuty(context, source, 'classTeacher'),
    ...differences,
  };
  const id = await insertRecord(context, 'class', await classColumns(fields, context));
  return requireClass(context, id);
}
