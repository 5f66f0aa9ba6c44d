import type { z } from '@shared/platform';
import { examMail, fullCampusCode, MailFields, type OfExam } from '@shared/exams';
import {
  deleteRecords,
  importHandlers,
  oneByOne,
  Refusal,
  type Context,
  type Handlers,
  type Importer,
} from '@server/platform';
import { requireExam } from '../sittings/stored';
import { mailingSheetsOf, type Sheet } from './mailing-sheets';
import { editParcel, postParcel } from './posting';
import { MAIL, mailView, requireMail, withContents } from './view';

type Fields = z.output<typeof MailFields>;

const logisticsImporter = ({ examinationId }: OfExam): Importer<Fields> => ({
  permission: 'exam:mail',
  schema: MailFields,
  batchSize: 20,
  identityOf: ({ schoolCode, orderNumber }) =>
    `${fullCampusCode(String(schoolCode))} ${orderNumber}`,
  uniqueInputs: ['orderNumber'],
  choices: (context) => requireExam(context, examinationId).then(() => ({})),
  save: oneByOne((fields, context) => postParcel({ ...fields, examinationId }, context)),

  async findStored(rows, context) {
    const stored = await mailView(context.db).where('examId', '=', examinationId).execute();
    return rows.map((values) => {
      const row = MailFields.safeParse(values).data;
      return stored.some(
        (mail) => mail.schoolCode === row?.schoolCode && mail.orderNumber === row.orderNumber,
      );
    });
  },
});

async function sheetOf(
  { examinationId, schoolCode }: OfExam & { schoolCode: string },
  context: Context,
): Promise<Sheet> {
  const [sheet] = await mailingSheetsOf(context, examinationId, [schoolCode]);
  if (!sheet) throw Refusal.missing('校区');
  return sheet;
}

export const examMailHandlers: Handlers<typeof examMail> = {
  add: postParcel,
  edit: editParcel,
  remove: ({ id }, context) => deleteRecords(context, MAIL, [id]),
  parcel: ({ id }, { db }) => requireMail(db, id),
  ...importHandlers(examMail, logisticsImporter),
  prizeSheet: sheetOf,
  materialSheet: sheetOf,
  sheets: ({ examinationId, schoolCode }, context) =>
    mailingSheetsOf(context, examinationId, schoolCode),

  async get({ examinationId, schoolCode }, { db }) {
    const parcels = await mailView(db)
      .where('examId', '=', examinationId)
      .where('department.code', '=', schoolCode)
      .execute();
    return parcels.map(withContents).at(-1) ?? null;
  },
};
