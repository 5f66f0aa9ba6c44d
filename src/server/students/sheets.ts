import { optional, text } from '@shared/contract/fields';
import { studentSheets } from '@shared/contract/sheets';
import { StudentFields, students } from '@shared/contract/students';
import { GRADE_DICTIONARY } from '@shared/labels';
import type { z } from '@shared/zod';
import { ignoringRules } from '../data-rules/enforce';
import { itemsOf } from '../dictionaries/items';
import type { Handlers } from '../http/handler';
import { asSeenBy } from '../privacy/phone-search';
import { insertRecords } from '../records/writes';
import { Refusal } from '../refusal';
import { exportHandlers } from '../sheets/export-handlers';
import { importHandlers } from '../sheets/import-handlers';
import { campusChoices, type Importer } from '../sheets/importer';
import { studentDetails } from './columns';
import { studentHandlers } from './handlers';
import { takenAmong, takeStudentNumbers } from './numbers';

/** A centre that moves in keeps the numbers that its families know. */
const ImportedStudent = StudentFields.extend({ no: optional(text('学号', 30)) });

const importer: Importer<z.output<typeof ImportedStudent>> = {
  permission: 'student:add',
  schema: ImportedStudent,
  batchSize: 500,
  choices: async (context) => ({
    schoolId: await campusChoices(context),
    grade: await itemsOf(context.db, GRADE_DICTIONARY),
  }),
  identityOf: ({ name, phone }) => `${phone} ${name}`,
  uniqueInputs: ['no'],

  async findStored(rows, { db, caller }) {
    const names = rows.map(({ name = '' }) => String(name));
    const namesakes = await ignoringRules(db)
      .selectFrom('student')
      .select(['name', 'phone', 'no'])
      .where('name', 'in', names)
      .execute();
    // Compared as the caller sees them, or an import would be a way to guess at hidden digits.
    const known = new Set(
      namesakes.flatMap(({ name, phone, no }) => [
        `${asSeenBy(caller, phone)} ${name}`,
        `#${no} ${name}`,
      ]),
    );
    return rows.map(
      ({ name, phone = '', no = '' }) =>
        known.has(`${asSeenBy(caller, String(phone))} ${name}`) || known.has(`#${no} ${name}`),
    );
  },

  async save(inputs, context, file) {
    const taken = await takenAmong(
      context.db,
      inputs.flatMap(({ no }) => no ?? []),
    );
    const results = [];
    for (const { no, ...fields } of inputs) {
      const details =
        no && taken.has(no)
          ? Refusal.at('no', '这个学号已属于另一位学员')
          : await studentDetails(fields, context).catch(Refusal.caught);
      results.push(details instanceof Refusal ? details : { ...details, no });
    }
    const accepted = results.flatMap((result) => (result instanceof Refusal ? [] : result));
    const unnumbered = accepted.filter(({ no }) => !no).length;
    const fresh =
      unnumbered > 0
        ? await takeStudentNumbers(context.db, unnumbered, new Set(file.map(({ no }) => no)))
        : [];
    await insertRecords(
      context,
      'student',
      accepted.map((student) => ({ ...student, no: student.no ?? fresh.shift() ?? '' })),
    );
    return results.map((result) => (result instanceof Refusal ? result : undefined));
  },
};

export const studentSheetHandlers: Handlers<typeof studentSheets> = {
  ...exportHandlers(studentSheets, students.list, studentHandlers.list),
  ...importHandlers(studentSheets, importer),
};
