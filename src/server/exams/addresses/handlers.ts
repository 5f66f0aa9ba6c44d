import type { z } from '@shared/platform';
import { examAddresses, type AddressFields, type ExamCampus } from '@shared/exams';
import {
  campusFor,
  deleteRecords,
  foresee,
  paginate,
  Refusal,
  storedExportHandler,
  updateRecord,
  type Context,
  type Handlers,
  type Parsed,
  type Produced,
} from '@server/platform';
import { departmentsWithin } from '@server/admin';
import { arrangeRooms } from '../candidates/seats';
import { shipmentOf } from '../mail/shipments';
import { requireExam, requireSignUpOpen, type StoredExam } from '../sittings/stored';
import { ADDRESS_COLUMNS, enterCampus } from './entry';
import { EXAM_CAMPUS, examCampusView, requireEntry, signedUpView } from './view';

/** Once sign-up has closed, a campus may still correct its address while a parcel is to come. */
async function requireAddressOpen(
  context: Context,
  exam: StoredExam,
  campusId: string,
): Promise<void> {
  const entry = await signedUpView(context.db, { examinationId: exam.id })
    .where('department.id', '=', campusId)
    .executeTakeFirst();
  if (!entry) return requireSignUpOpen(context, exam);
  const { orderNumber, toSend } = await shipmentOf(context, entry);
  if (exam.publishTime && orderNumber && toSend.length === 0)
    throw new Refusal(`奖品已经寄出（${orderNumber}），不能再改地址，请联系总部`);
}

function foreseeParcelsGone(
  context: Context,
  before: ExamCampus,
  after: ExamCampus,
): Promise<void> {
  return foresee(context, async () => {
    const isMoved = before.testPaperReceivingInfo !== after.testPaperReceivingInfo;
    const parcels = isMoved ? (await shipmentOf(context, after)).parcels : [];
    return {
      title: '已经寄出的包裹不会改寄到新地址',
      advice: '如需改寄，请联系快递公司。',
      affected: parcels.map(({ orderNumber, address }) => ({
        text: address ? `${orderNumber}：${address}` : String(orderNumber),
      })),
    };
  });
}

async function saveAddress(
  input: Partial<z.output<typeof AddressFields>> & { id: string; version?: number | null },
  context: Context,
): Promise<ExamCampus> {
  const { numberOfPaperPraise } = input;
  const previous = await requireEntry(context, input.id);
  await updateRecord(context, EXAM_CAMPUS, input, {
    receiver: input.testPaperReceiverName,
    phone: input.testPaperReceiverPhoneNumber,
    province: input.testPaperReceivingProvince,
    city: input.testPaperReceivingCity,
    district: input.testPaperReceivingDistrict,
    street: input.testPaperReceivingAddress,
    postcode: input.testPaperReceivingPostcode,
    praiseCount: numberOfPaperPraise === null ? 0 : numberOfPaperPraise,
    source: context.caller.isHeadOffice ? 'headOffice' : 'campus',
  });
  const saved = await requireEntry(context, input.id);
  const { testPaperReceiverName, testPaperReceiverPhoneNumber, testPaperReceivingInfo } = saved;
  if (!testPaperReceiverName || !testPaperReceiverPhoneNumber || !testPaperReceivingInfo)
    throw new Refusal('请把收件人、电话和地址填完整');
  await foreseeParcelsGone(context, previous, saved);
  return saved;
}

const list = (
  input: Parsed<typeof examAddresses.list>,
  { db }: Context,
): Promise<Produced<typeof examAddresses.list>> => paginate(db, examCampusView(db, input), input);

export const examAddressHandlers: Handlers<typeof examAddresses> = {
  list,
  export: storedExportHandler(examAddresses.export, examAddresses.list, list),
  campuses: (search, { db }) => signedUpView(db, search).orderBy('department.code').execute(),
  onFile: (_input, context) => departmentsWithin(context),
  get: ({ id }, context) => requireEntry(context, id),
  edit: saveAddress,
  arrange: async (input, context) =>
    arrangeRooms(context, [await requireEntry(context, input.id)], input),

  async arrangeAll({ examinationId, roomSize, examTime, ticketNotice }, context) {
    await requireExam(context, examinationId);
    const campuses = await signedUpView(context.db, { examinationId })
      .orderBy('department.code')
      .execute();
    if (campuses.length === 0) throw new Refusal('还没有考生，请先报名');
    if (!roomSize && !examTime && !ticketNotice) throw Refusal.at('roomSize', '请至少填一项');
    return arrangeRooms(context, campuses, {
      roomSize: roomSize ?? undefined,
      examTime: examTime ?? undefined,
      ticketNotice: ticketNotice ?? undefined,
    });
  },

  async add({ examinationId, schoolId, ...address }, context) {
    const exam = await requireExam(context, examinationId);
    const campusId = await campusFor(context, schoolId, undefined);
    if (!context.caller.isHeadOffice) await requireAddressOpen(context, exam, campusId);
    const id = await enterCampus(context, exam.id, campusId);
    // The entry may have started from an earlier address, of which nothing must be left over.
    const blanks = { testPaperReceivingDistrict: null, testPaperReceivingPostcode: null };
    return saveAddress({ ...blanks, ...address, id }, context);
  },

  /** A campus with candidates stays in the list, so that its lack of an address shows. */
  async remove({ id }, context) {
    if ((await requireEntry(context, id)).candidateCount === 0)
      return deleteRecords(context, EXAM_CAMPUS, [id]);
    const blanks = Object.fromEntries(ADDRESS_COLUMNS.map((column) => [column, null]));
    return updateRecord(context, EXAM_CAMPUS, { id }, { ...blanks, source: null });
  },
};
