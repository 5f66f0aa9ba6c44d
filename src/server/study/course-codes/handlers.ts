import type { z } from '@shared/platform';
import type { OfCourse } from '@shared/curriculum';
import { codeKeyOf, CourseCodeFields, courseCodes } from '@shared/study';
import {
  exportHandlers,
  findRows,
  importHandlers,
  insertRecords,
  oneByOne,
  recordHandlers,
  Refusal,
  type Handlers,
  type Importer,
  type Values,
} from '@server/platform';
import { requireCourse } from '@server/curriculum';
import { randomCode } from './random-code';
import { codeView, COURSE_CODE } from './view';

type Fields = z.output<typeof CourseCodeFields>;

const records = recordHandlers({
  ...COURSE_CODE,
  view: codeView,

  async toColumns({ courseId, code, active }: Fields, context, previous) {
    await requireCourse(context, courseId, previous);
    if (previous?.redeemTime && code !== previous.code)
      throw Refusal.at('code', '已兑换的教材码不能修改，可以停用');
    const codeKey = codeKeyOf(code);
    const twin = await context.db
      .selectFrom('courseCode')
      .innerJoin('course', 'course.id', 'courseCode.courseId')
      .select(['courseCode.id', 'course.title'])
      .where('codeKey', '=', codeKey)
      .executeTakeFirst();
    if (twin && twin.id !== previous?.id) throw Refusal.at('code', `“${twin.title}”已有这个教材码`);
    return { courseId, code, codeKey, active: active ?? 1 };
  },

  beforeRemove({ code, redeemTime }) {
    if (redeemTime) throw new Refusal(`${code} 已被兑换，不能删除，可以停用`);
  },
});

const keyOfRow = ({ code }: Values): string => codeKeyOf(String(code ?? ''));

const importerFor = ({ courseId }: OfCourse): Importer<Omit<Fields, 'courseId'>> => ({
  permission: 'courseCode:add',
  schema: CourseCodeFields.omit({ courseId: true }),
  batchSize: 50,
  identityOf: keyOfRow,
  choices: (context) => requireCourse(context, courseId).then(() => ({})),
  save: oneByOne((fields, context) => records.add({ ...fields, courseId }, context)),

  async findStored(rows, { db }) {
    const keys = rows.map(keyOfRow);
    const stored = await findRows(db, 'courseCode', { courseId, codeKey: keys }, ['codeKey']);
    return keys.map((key) => stored.some(({ codeKey }) => codeKey === key));
  },
});

export const courseCodeHandlers: Handlers<typeof courseCodes> = {
  ...records,
  ...exportHandlers(courseCodes, courseCodes.list, records.list),
  ...importHandlers(courseCodes, importerFor),

  async generate({ courseId, quantity }, context) {
    await requireCourse(context, courseId);
    const codes = Array.from({ length: quantity }, randomCode);
    return insertRecords(
      context,
      'courseCode',
      codes.map((code) => ({ courseId, code, codeKey: codeKeyOf(code), active: 1 })),
    );
  },
};
