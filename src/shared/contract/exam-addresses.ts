// A campus's entry in an exam, which holds where its papers and prizes are posted.
import { z } from '../zod';
import { addressSheet } from '../sheets/exam-campuses';
import { command, NoInput, NoResult, query } from './endpoint';
import { examTopics, ofExam } from './exams';
import {
  ById,
  integer,
  MaybeText,
  optional,
  personName,
  phone,
  reference,
  Repeatable,
  text,
} from './fields';
import { Keyword, listInput, orderedBy, pageOf } from './lists';
import { EditTarget, Stamped } from './records';
import { storedExportEndpoint } from './sheets';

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
});
export type ExamCampus = z.infer<typeof ExamCampus>;

export const campusSearch = listInput({
  filters: { schoolId: 'text', schoolName: 'text', schoolCode: 'text' },
  sortable: ['schoolCode', 'candidateCount', 'numberOfPaperPraise'],
  extra: { ...ofExam, keyword: Keyword },
});
export const campusesByCode = orderedBy(campusSearch, 'schoolCode', 'asc');

const list = query('/edu/examinationSignUp/checkAddressList', {
  summary: '考试收件地址',
  access: 'exam:list',
  input: campusesByCode,
  output: pageOf(ExamCampus),
  dictText: { source: addressSources },
  reads: examTopics,
});

const byHeadOffice = { access: 'exam:mail', headOfficeOnly: true, writes: ['exam'] } as const;

export const examAddresses = {
  list,
  export: storedExportEndpoint(list, 'exportAddressList', 'exam:export', addressSheet),
  campuses: query('/edu/examinationSignUp/getSchoolListByExaminationId', {
    summary: '已报名考试的校区',
    access: 'exam:list',
    input: z.object(ofExam),
    output: z.array(ExamCampus),
    reads: examTopics,
  }),
  onFile: query('/edu/examinationSignUp/getSchoolContacts', {
    summary: '校区登记的电话和地址',
    access: 'exam:signUp',
    input: NoInput,
    output: z.array(z.object({ id: z.string(), mobile: MaybeText, address: MaybeText })),
    reads: ['organisation'],
  }),
  /** A campus's own way to give or change its address, for as long as it may sign up. */
  add: command('/edu/examinationSignUp/add', {
    summary: '填写收件地址',
    access: 'exam:signUp',
    input: AddressFields.extend({
      ...Repeatable,
      ...ofExam,
      schoolId: optional(reference('校区')),
    }),
    output: ExamCampus,
    writes: ['exam'],
    done: '收件地址已保存',
  }),
  edit: command('/edu/examinationSignUp/edit', {
    ...byHeadOffice,
    summary: '编辑收件地址',
    methods: ['PUT'],
    input: AddressFields.partial().extend(EditTarget.shape),
    output: ExamCampus,
    done: '修改成功！',
  }),
  remove: command('/edu/examinationSignUp/delete', {
    ...byHeadOffice,
    summary: '删除收件地址',
    methods: ['DELETE'],
    input: ById,
    output: NoResult,
    done: '删除成功！',
  }),
};
