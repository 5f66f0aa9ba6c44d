import type { z } from '@shared/platform';
import {
  addedUp,
  describeParcel,
  PAPER_PRAISE,
  PayType,
  prizeNamesOf,
  type Contents,
  type examMail,
  type MailFields,
} from '@shared/exams';
import {
  foresee,
  insertRecord,
  Refusal,
  updateRecord,
  type Context,
  type Parsed,
  type Tables,
} from '@server/platform';
import { requireSignedUp } from '../addresses/view';
import { requireExam } from '../sittings/stored';
import { shipmentOf } from './shipments';
import { MAIL, mailView, requireMail, type MailRow } from './view';

type Posting = Parsed<typeof examMail.add>;
type Columns<Name extends keyof Tables['examMail']> = Pick<Tables['examMail'], Name>;

async function postageColumns(
  { db, now }: Context,
  examId: string,
  fields: z.output<typeof MailFields> & { id?: string },
): Promise<Columns<'trackingNumber' | 'company' | 'mailTime' | 'payType' | 'postage'>> {
  const { orderNumber: trackingNumber, company = null, payType } = fields;
  const twin = await mailView(db)
    .where('examId', '=', examId)
    .where('trackingNumber', '=', trackingNumber)
    .executeTakeFirst();
  if (twin && twin.id !== fields.id)
    throw Refusal.at('orderNumber', `这个单号已登记给编码为 ${twin.schoolCode} 的校区`);
  const postage = payType === PayType.onDelivery ? null : (fields.postage ?? null);
  return {
    trackingNumber,
    company,
    mailTime: fields.mailDate ?? now,
    payType: payType ?? (postage ? PayType.prepaid : null),
    postage,
  };
}

/** `packed` is what the parcel held so far, which the exam may no longer give. */
async function readContents(
  context: Context,
  examId: string,
  sent: NonNullable<Posting['contents']>,
  packed: Contents = [],
): Promise<Contents> {
  const { prizes } = (await requireExam(context, examId)).scheme;
  const known = new Set([...prizeNamesOf(prizes), PAPER_PRAISE, ...packed.map(({ name }) => name)]);
  const contents = addedUp(sent.map(({ name, sum }) => ({ name, sum: sum ?? 0 })));
  const stranger = contents.find(({ name }) => !known.has(name));
  if (stranger) throw Refusal.at('contents', `这场考试没有“${stranger.name}”这种奖品`);
  return contents;
}

function contentColumns(contents: Contents): Columns<'parcelJson' | 'praiseCount'> {
  return {
    parcelJson: JSON.stringify(contents.filter(({ name }) => name !== PAPER_PRAISE)),
    praiseCount: contents.find(({ name }) => name === PAPER_PRAISE)?.sum ?? 0,
  };
}

export async function postParcel(input: Posting, context: Context): Promise<MailRow> {
  const { examinationId: examId } = input;
  const campus = await requireSignedUp(context, examId, input.schoolCode);
  const { orderNumber: latest, toSend } = await shipmentOf(context, campus);
  const contents = input.contents ? await readContents(context, examId, input.contents) : toSend;
  if (latest && contents.length === 0)
    throw Refusal.at(
      'orderNumber',
      `该校区已登记了单号 ${latest}，没有要补寄的奖品。单号有误，请在“详情”里修改`,
    );

  const id = await insertRecord(context, 'examMail', {
    examId,
    campusId: campus.schoolId,
    ...(await postageColumns(context, examId, input)),
    ...contentColumns(contents),
    receiver: campus.testPaperReceiverName,
    phone: campus.testPaperReceiverPhoneNumber,
    address: campus.testPaperReceivingInfo,
    postcode: campus.testPaperReceivingPostcode,
  });
  // Another desk may have posted the same prizes while this form was open.
  await foresee(context, () => {
    const isBeyondDue = ({ name, sum }: Contents[number]): boolean =>
      sum > (toSend.find((due) => due.name === name)?.sum ?? 0);
    return {
      title: `这些奖品超出了${campus.schoolName}还应得的数量`,
      advice: latest ? `该校区上一个包裹的单号是 ${latest}。` : undefined,
      affected: contents.filter(isBeyondDue).map((item) => ({ text: describeParcel([item]) })),
    };
  });
  return requireMail(context.db, id);
}

export async function editParcel(
  input: Parsed<typeof examMail.edit>,
  context: Context,
): Promise<MailRow> {
  const previous = await requireMail(context.db, input.id);
  const { id, examId, campusId, schoolCode, trackingNumber, company, payType } = previous;
  const { orderNumber = trackingNumber } = input;

  if (orderNumber !== trackingNumber && !input.isCorrection && !input.contents) {
    const { toSend } = await shipmentOf(
      context,
      await requireSignedUp(context, examId, schoolCode),
    );
    if (toSend.length > 0) {
      await updateRecord(context, MAIL, input, {});
      await foresee(context, () => ({
        title: `新单号将登记为补寄的包裹，原来的 ${trackingNumber} 保留`,
        affected: [{ text: describeParcel(toSend) }],
        waysOut: [{ label: '只是改正单号', input: { isCorrection: true } }],
      }));
      const { id: _earlier, ...fields } = input;
      return postParcel(
        { company, payType, ...fields, examinationId: examId, schoolCode, orderNumber },
        context,
      );
    }
  }

  const contents = input.contents
    ? await readContents(context, examId, input.contents, previous.contents)
    : previous.contents;
  await updateRecord(context, MAIL, input, {
    ...(await postageColumns(context, examId, { ...previous, ...input, orderNumber })),
    ...contentColumns(contents),
  });
  const [before, after] = [previous.contents, contents].map(describeParcel);
  if (before !== after)
    context.changes.push({
      table: MAIL.table,
      id,
      campusId,
      before: { contents: before },
      after: { contents: after },
    });
  return requireMail(context.db, id);
}
