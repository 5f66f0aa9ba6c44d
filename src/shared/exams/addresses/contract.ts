// A campus's entry in an exam, which holds where its papers and prizes are posted, and its rooms.
import {
  ById,
  command,
  commands,
  deleting,
  EditTarget,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  optional,
  orderedBy,
  pageOf,
  personName,
  phone,
  queries,
  query,
  reference,
  Repeatable,
  Stamped,
  storedExportEndpoint,
  text,
  z,
} from '@shared/platform';
import { addressSheet } from '../sheets/campuses';
import { examTopics, ofExam } from '../sittings/contract';

export const addressSources = {
  campus: '校区填写',
  headOffice: '总部填写',
  earlier: '沿用上次',
} as const;

export const AddressFields = z.object({
  testPaperReceiverName: personName('收件人'),
  testPaperReceiverPhoneNumber: phone('收件人电话'),
  testPaperReceivingProvince: text('省份', 20),
  testPaperReceivingCity: text('城市', 20),
  testPaperReceivingDistrict: optional(text('区县', 20)),
  testPaperReceivingAddress: text('详细地址', 100),
  testPaperReceivingPostcode: optional(
    text('邮编', 20).pipe(z.string().regex(/^\d{6}$/, '邮编须为 6 位数字')),
  ),
  numberOfPaperPraise: optional(integer('纸质喜报份数', 0, 9999)),
});

export const ExamDayFields = z.object({
  roomSize: optional(integer('每个考场人数', 1, limits.classSize)),
  examTime: optional(text('考试时间', 20)),
  ticketNotice: optional(text('须知', 80)),
});

export const ExamCampus = Stamped.extend({
  examinationId: z.string(),
  examinationName: z.string(),
  acceptanceSerialNumber: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  schoolCode: z.string(),
  candidateCount: z.int(),
  numberOfPaperPraise: z.int(),
  testPaperReceiverName: MaybeText,
  testPaperReceiverPhoneNumber: MaybeText,
  testPaperReceivingProvince: MaybeText,
  testPaperReceivingCity: MaybeText,
  testPaperReceivingDistrict: MaybeText,
  testPaperReceivingAddress: MaybeText,
  testPaperReceivingPostcode: MaybeText,
  testPaperReceivingInfo: MaybeText.describe('The whole address on one line'),
  source: MaybeText,
  roomSize: z.int().nullable(),
  examTime: MaybeText,
  ticketNotice: MaybeText,
});
export type ExamCampus = z.infer<typeof ExamCampus>;

export const campusSearch = listInput({
  filters: { schoolId: 'text', schoolName: 'text', schoolCode: 'text' },
  sortable: ['schoolCode', 'candidateCount', 'numberOfPaperPraise'],
  extra: { ...ofExam, keyword: Keyword },
});
export const campusesByCode = orderedBy(campusSearch, 'schoolCode', 'asc');

const reading = queries({ access: 'exam:list', reads: examTopics });

const list = reading('/edu/examinationSignUp/checkAddressList', {
  summary: '考试收件地址',
  input: campusesByCode,
  output: pageOf(ExamCampus),
  dictText: { source: addressSources },
});

const byHeadOffice = commands({ access: 'exam:mail', headOfficeOnly: true, writes: ['exam'] });

const arranging = commands({
  access: 'exam:signUp',
  writes: ['exam'],
  done: '考场已安排',
});

export const examAddresses = {
  list,
  get: reading('/edu/examinationSignUp/queryById', {
    summary: '校区的收件地址与考场',
    input: ById,
    output: ExamCampus,
  }),
  arrange: arranging('/edu/examinationSignUp/arrange', {
    summary: '安排考场',
    methods: ['PUT'],
    input: ExamDayFields.extend(EditTarget.shape),
  }),
  /** At each of the caller's campuses that has signed up. A blank field changes nothing. */
  arrangeAll: arranging('/edu/examinationSignUp/arrangeAll', {
    summary: '统一安排考场',
    input: ExamDayFields.extend({ ...Repeatable, ...ofExam }),
  }),
  export: storedExportEndpoint(list, 'exportAddressList', 'exam:export', addressSheet),
  campuses: reading('/edu/examinationSignUp/getSchoolListByExaminationId', {
    summary: '已报名考试的校区',
    input: z.object(ofExam),
    output: z.array(ExamCampus),
  }),
  onFile: query('/edu/examinationSignUp/getSchoolContacts', {
    summary: '校区登记的电话和地址',
    access: 'exam:signUp',
    output: z.array(z.object({ id: z.string(), mobile: MaybeText, address: MaybeText })),
    reads: ['organisation'],
  }),
  /** A campus's own way to give or change its address, until all its prizes have been posted. */
  add: command('/edu/examinationSignUp/add', {
    summary: '填写收件地址',
    access: 'exam:signUp',
    input: AddressFields.extend({
      ...EditTarget.omit({ id: true }).shape,
      ...ofExam,
      schoolId: optional(reference('校区')),
    }),
    output: ExamCampus,
    writes: ['exam'],
    done: '收件地址已保存',
  }),
  edit: byHeadOffice('/edu/examinationSignUp/edit', {
    summary: '编辑收件地址',
    methods: ['PUT'],
    input: AddressFields.partial().extend(EditTarget.shape),
    output: ExamCampus,
    done: '修改成功！',
  }),
  remove: byHeadOffice('/edu/examinationSignUp/delete', {
    ...deleting,
    summary: '删除收件地址',
  }),
};
