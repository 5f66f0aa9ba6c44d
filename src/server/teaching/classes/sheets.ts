import type { Duty, z } from '@shared/platform';
import { classes, ClassFields, classSheets } from '@shared/teaching';
import {
  campusChoices,
  campusFor,
  exportHandlers,
  importHandlers,
  insertRecord,
  oneByOne,
  Refusal,
  rowsWith,
  staffFor,
  type Choice,
  type Context,
  type Handlers,
  type Importer,
} from '@server/platform';
import { classColumns } from './columns';
import { classHandlers } from './handlers';

async function staffChoices({ db }: Context, campuses: Choice[], duty: Duty): Promise<Choice[]> {
  const byCampus = campuses.map(({ value: campusId }) =>
    staffFor(db, campusId, duty)
      .select(['account.id as value', 'realname as text', 'departmentId as campusId'])
      .execute(),
  );
  return (await Promise.all(byCampus)).flat();
}

export const classImporter: Importer<z.output<typeof ClassFields>> = {
  permission: 'clazz:add',
  schema: ClassFields,
  batchSize: 20,
  identityOf: ({ schoolId, startClassTime, className }) =>
    `${schoolId} ${startClassTime} ${className}`,
  save: oneByOne(async (fields, context) =>
    insertRecord(context, 'class', await classColumns(fields, context)),
  ),

  async choices(context) {
    const campuses = await campusChoices(context);
    return {
      schoolId: campuses,
      courseId: await context.db
        .selectFrom('course')
        .select(['id as value', 'title as text'])
        .where('isOneToOne', '=', 0)
        .orderBy('id')
        .execute(),
      classroomId: await context.db
        .selectFrom('classroom')
        .select(['id as value', 'name as text', 'campusId'])
        .orderBy('id')
        .execute(),
      teacherId: await staffChoices(context, campuses, 'teacher'),
      classTeacherId: await staffChoices(context, campuses, 'classTeacher'),
    };
  },

  async findStored(rows, context) {
    const usual = await campusFor(context, null, undefined).catch(Refusal.caught);
    const stored = await rowsWith(context.unruled, 'class', {
      startDate: rows.map(({ startClassTime = '' }) => String(startClassTime)),
    })
      .select(['name', 'campusId', 'startDate'])
      .execute();
    return rows.map(({ className, schoolId = usual, startClassTime }) =>
      stored.some(
        ({ name, campusId, startDate }) =>
          name === className && campusId === schoolId && startDate === startClassTime,
      ),
    );
  },
};

export const classSheetHandlers: Handlers<typeof classSheets> = {
  ...exportHandlers(classSheets, classes.list, classHandlers.list),
  ...importHandlers(classSheets, classImporter),
};
