// How a row of a money sheet names its student and its class.
import { personName, reference, z } from '@shared/platform';
import { campusChoices, Refusal, type Context, type Importer, type Values } from '@server/platform';
import { childFinder, type NamedChild } from '@server/students';

export const ImportedPlace = z.looseObject({
  studentName: personName('学员姓名'),
  classId: reference('班级'),
  studentNo: z.string().optional(),
  phone: z.string().optional(),
});
type ImportedPlace = z.output<typeof ImportedPlace>;

/** The one child whom the row means, or why there is none. */
export async function childOf(
  context: Context,
  row: Values | ImportedPlace,
): Promise<NamedChild | Refusal> {
  const named = ImportedPlace.omit({ classId: true }).safeParse(row).data ?? { studentName: '' };
  return (await childFinder(context, [named]))(named);
}

export const byPlace: Pick<Importer<ImportedPlace>, 'batchSize' | 'identityOf' | 'choices'> = {
  batchSize: 10,
  identityOf: ({ classId, studentName, studentNo, phone }) =>
    `${classId} ${studentNo ?? phone} ${studentName}`,
  choices: async (context) => ({
    schoolId: await campusChoices(context),
    classId: await context.db
      .selectFrom('class')
      .select(['id as value', 'name as text', 'campusId'])
      .where('isOneToOne', '=', 0)
      .where('endDate', '>=', context.today)
      .orderBy('id')
      .execute(),
  }),
};
