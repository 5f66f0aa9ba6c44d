import {
  examAddresses,
  type AddressFields,
  type ExamCampus,
} from '@shared/contract/exam-addresses';
import type { z } from '@shared/zod';
import { paginate, rowById } from '../db/paginate';
import { departmentsWithin } from '../departments/view';
import { requireExam, requireSignUpOpen } from '../exams/stored';
import type { Context, Handlers, Parsed, Produced } from '../http/handler';
import { campusFor } from '../organisation/campuses';
import { deleteRecords, updateRecord } from '../records/writes';
import { Refusal } from '../refusal';
import { storedExportHandler } from '../sheets/export-handlers';
import { ADDRESS_COLUMNS, enterCampus } from './entry';
import { EXAM_CAMPUS, examCampusView, signedUpView } from './view';

async function requireEntry({ db }: Context, id: string): Promise<ExamCampus> {
  const entry = await rowById(db, examCampusView(db), id);
  if (!entry) throw Refusal.missing(EXAM_CAMPUS.label);
  return entry;
}

async function saveAddress(
  input: Partial<z.output<typeof AddressFields>> & { id: string; version?: number | null },
  context: Context,
): Promise<ExamCampus> {
  const { numberOfPaperPraise } = input;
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
  edit: saveAddress,

  async add({ examinationId, schoolId, ...address }, context) {
    const exam = await requireExam(context, examinationId);
    if (!context.caller.isHeadOffice) requireSignUpOpen(context, exam);
    const id = await enterCampus(context, exam.id, await campusFor(context, schoolId, undefined));
    // The entry may have started from an earlier address, of which nothing must be left over.
    const blanks = { testPaperReceivingDistrict: null, testPaperReceivingPostcode: null };
    return saveAddress({ ...blanks, ...address, id }, context);
  },

  /** A campus with candidates stays in the list, so that its lack of an address shows. */
  async remove({ id }, context) {
    if ((await requireEntry(context, id)).candidateCount === 0)
      return deleteRecords(context, { ...EXAM_CAMPUS, whenInUse: '这个地址不能删除' }, [id]);
    const blanks = Object.fromEntries(ADDRESS_COLUMNS.map((column) => [column, null]));
    await updateRecord(context, EXAM_CAMPUS, { id }, { ...blanks, source: null });
    return null;
  },
};
