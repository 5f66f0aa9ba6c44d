import {
  examMail,
  fullCampusCode,
  MailFields,
  PayType,
  type Mail,
} from '@shared/contract/exam-mail';
import type { OfExam } from '@shared/contract/exams';
import type { z } from '@shared/zod';
import type { Query } from '../db/paginate';
import type { Tables } from '../db/tables';
import { requireSignedUp } from '../exam-addresses/view';
import { parcelsOf } from '../exam-results/parcels';
import { standingOf } from '../exams/standing';
import { requireExam } from '../exams/stored';
import type { Context, Handlers } from '../http/handler';
import { remembered } from '../http/remembered';
import { recordHandlers } from '../records/record-handlers';
import { Refusal } from '../refusal';
import { importHandlers } from '../sheets/import-handlers';
import { oneByOne, type Importer } from '../sheets/importer';
import { mailingSheetsOf, type Sheet } from './mailing-sheets';

type Fields = z.output<typeof MailFields>;
type MailRow = z.input<typeof Mail> & Tables['examMail'] & { orderNumber: string };

function mailView({ db }: Context): Query<'examMail' | 'department', MailRow> {
  return db
    .selectFrom('examMail')
    .innerJoin('department', 'department.id', 'examMail.campusId')
    .selectAll('examMail')
    .select(['examId as examinationId', 'trackingNumber as orderNumber', 'mailTime as mailDate'])
    .select((eb) => eb.ref('department.code').$notNull().as('schoolCode'));
}

async function parcelDue(context: Context, examId: string, campusId: string): Promise<string> {
  const winningsOf = await remembered(context, `parcels ${examId}`, async () =>
    parcelsOf(context.db, await standingOf(context, examId)),
  );
  return JSON.stringify(winningsOf(campusId).prizes);
}

const { add, edit, remove } = recordHandlers({
  table: 'examMail',
  label: '邮寄信息',
  whenInUse: '这条邮寄信息不能删除',
  view: mailView,

  async toColumns(fields: Fields & OfExam, context, previous) {
    const { examinationId: examId, orderNumber: trackingNumber, company, payType } = fields;
    const { schoolId: campusId } = await requireSignedUp(context, examId, fields.schoolCode);
    const others = mailView(context)
      .where('examId', '=', examId)
      .where('examMail.id', '!=', previous?.id ?? '');
    const earlier = await others.where('campusId', '=', campusId).executeTakeFirst();
    if (earlier)
      throw Refusal.at(
        'orderNumber',
        `该校区已登记了单号 ${earlier.orderNumber}，如要更改，请点“邮寄”修改`,
      );
    const twin = await others.where('trackingNumber', '=', trackingNumber).executeTakeFirst();
    if (twin) throw Refusal.at('orderNumber', `这个单号已登记给编码为 ${twin.schoolCode} 的校区`);

    // A new number is a new parcel, which is taken to bring the campus up to what is due.
    const isSameParcel = previous?.orderNumber === trackingNumber;
    const postage = payType === PayType.onDelivery ? null : fields.postage;
    return {
      examId,
      campusId,
      trackingNumber,
      company,
      mailTime: fields.mailDate ?? context.now,
      payType: payType ?? (postage ? PayType.prepaid : null),
      postage,
      parcelJson: isSameParcel ? previous.parcelJson : await parcelDue(context, examId, campusId),
    };
  },
});

const logisticsImporter = ({ examinationId }: OfExam): Importer<Fields> => ({
  permission: 'exam:mail',
  schema: MailFields,
  batchSize: 20,
  identityOf: ({ schoolCode }) => fullCampusCode(String(schoolCode)),
  uniqueInputs: ['orderNumber'],
  choices: (context) => requireExam(context, examinationId).then(() => ({})),
  save: oneByOne((fields, context) => add({ ...fields, examinationId }, context)),

  async findStored(rows, context) {
    const stored = await mailView(context).where('examId', '=', examinationId).execute();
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
  add,
  edit,
  remove,
  ...importHandlers(examMail, logisticsImporter),
  prizeSheet: sheetOf,
  materialSheet: sheetOf,
  sheets: ({ examinationId, schoolCode }, context) =>
    mailingSheetsOf(context, examinationId, schoolCode),

  async get({ examinationId, schoolCode }, context) {
    const mail = mailView(context)
      .where('examId', '=', examinationId)
      .where('department.code', '=', schoolCode);
    return (await mail.executeTakeFirst()) ?? null;
  },
};
