// The kinds of sheet that a move takes. They ask for less than the lists' own imports, since the move fills in the rest.
import { mapValues } from 'es-toolkit';
import { labels, type CellKind, type SheetColumn, type SheetDefinition } from '@shared/platform';
import { userSheet } from '@shared/admin';
import { campusColumn, studentSheet, type CustomOwner } from '@shared/students';
import { courseForms } from '@shared/curriculum';
import { classSheet } from '@shared/teaching';
import { ONE_TO_ONE, openingColumns } from '@shared/money';
import { leadSheet, pastAttendanceSheet, pastPaymentSheet } from '@shared/desk';
import {
  attachmentSheet,
  doorNoteSheet,
  guardianSheet,
  ORIGIN,
  priceListSheet,
  rosterExtras,
} from './further-sheets';

/** In the order in which they are booked: each may name what those before it make. */
export const sheetKinds = {
  campus: '校区',
  staff: '员工',
  course: '课程',
  product: '商品',
  room: '教室',
  class: '班级',
  student: '学员名单',
  balance: '学员、班级与余额',
  guardian: '其他家长',
  doorNote: '接送与注意事项',
  lead: '意向学员',
  pastAttendance: '以前的考勤',
  pastPayment: '以前的缴费',
  attachment: '附件',
} as const;
export type SheetKind = keyof typeof sheetKinds;

/** What a sheet calls it, whatever the school's name. */
export const HEAD_OFFICE = '总部';

/** What the rows of each become. */
export const recordNames = { ...sheetKinds, student: '学员', balance: '报名与余额' } as const;

export const SHEET_KINDS = Object.keys(sheetKinds) as SheetKind[];

const column = (
  input: string,
  title: string,
  kind: CellKind,
  aliases: string[] = [],
  rest?: Partial<SheetColumn>,
): SheetColumn => ({ input, title, kind, aliases, ...rest });
const naming = (input: string, title: string, aliases: string[]): SheetColumn =>
  column(input, title, 'text', [...aliases, '名称'], { isRequired: true });

/** Only the column that names the record stays required. */
function lenient(sheet: SheetDefinition): SheetDefinition {
  const first = sheet.columns.find(({ isRequired }) => isRequired);
  const columns = sheet.columns.map((one) =>
    one.isRequired && one !== first ? { ...one, isRequired: false, isVital: true } : one,
  );
  return { ...sheet, columns };
}

const among = (sheet: SheetDefinition, inputs: readonly string[]): SheetColumn[] =>
  sheet.columns.filter(({ input = '' }) => inputs.includes(input));

/** What a row of balances may also say of its class. */
export const CLASS_DETAILS = [
  'classroomId',
  'teacherId',
  'goCourseWeekTime',
  'goCourseBeginTime',
  'goCourseEndTime',
  'weeklyTimes',
];

const classes = lenient({
  ...classSheet,
  columns: [...classSheet.columns, column('weeklyTimes', '各天的上课时间', 'text')],
});

const RENAMED: Record<string, string> = { name: 'studentName', no: 'studentNo' };

/** What a sheet of balances calls one of a roster's inputs. */
export const onWideSheet = (input: string): string => RENAMED[input] ?? input;

/** A parent whose sheet does not say which. The name is kept in the child's remark. */
const contactName = column('contactName', '家长姓名', 'text', ['家长', '联系人', '监护人']);

const STAFF_WORDS: Record<string, Partial<SheetColumn>> = {
  // Another system's roles are not ours, and an account with none can do nothing.
  selectedroles: {
    isVital: false,
    rephrase: (typed) => typed.replace(/^(授课|任课)?老师$/, '教师'),
  },
  status: {
    aliases: ['在职状态', '员工状态'],
    rephrase: (typed) =>
      /离职|停用|禁用/.test(typed)
        ? labels.userStatus[2]
        : typed.replace(/^(在职|启用)$/, labels.userStatus[1]),
  },
};

const staff = lenient({
  ...userSheet,
  columns: userSheet.columns.map((one) => ({ ...one, ...STAFF_WORDS[one.input ?? ''] })),
});

const roster = lenient({
  ...studentSheet,
  columns: [...studentSheet.columns, contactName, ...rosterExtras],
});

const wide: SheetDefinition = {
  label: sheetKinds.balance,
  listsChildren: true,
  columns: [
    ...roster.columns.map((one) => ({ ...one, input: one.input && onWideSheet(one.input) })),
    ...openingColumns,
    ...among(classes, CLASS_DETAILS),
    // An export is known by the columns that have a field, and this one's are those of a balance.
  ].map((one) => ({ ...one, field: openingColumns.includes(one) ? one.input : undefined })),
};

const definitions: Record<SheetKind, SheetDefinition> = {
  campus: {
    label: sheetKinds.campus,
    columns: [
      naming('departName', '校区名称', ['校区', '分校', '门店']),
      column('mobile', '校区电话', 'phone', ['电话', '联系电话']),
      column('address', '校区地址', 'text', ['地址']),
    ],
  },
  staff,
  course: {
    label: sheetKinds.course,
    columns: [
      naming('title', '课程名称', ['课程', '科目']),
      column('lessonPrice', '课节单价', 'money', ['单价', '课时单价', '价格'], {
        unit: '元',
        isRate: true,
      }),
      column('lessonCount', '课节数', 'count', ['课时数', '总课时', '课次']),
      column('isOneToOne', '班型', 'choice', ['课程类型', '授课类型'], {
        codes: courseForms,
        rephrase: (typed) =>
          ONE_TO_ONE.test(typed) ? '一对一' : typed.replace(/^(一对多|[小大]班课?)$/, '班课'),
      }),
      column('chargeMode', '收费方式', 'choice', [], { codes: labels.chargeMode }),
      column('bookName', '教材名称', 'text', ['教材']),
      column('bookPrice', '教材单价', 'money', ['教材费'], { unit: '元' }),
      column('briefIntroduction', '课程简介', 'text', ['简介', '备注']),
    ],
  },
  product: priceListSheet,
  room: {
    label: sheetKinds.room,
    columns: [
      naming('name', '教室名称', ['教室']),
      campusColumn,
      column('capacity', '可容纳人数', 'count', ['容量', '座位数', '人数', '容纳人数']),
      column('remark', '备注', 'text'),
    ],
  },
  class: classes,
  student: roster,
  balance: wide,
  lead: leadSheet,
  pastAttendance: pastAttendanceSheet,
  pastPayment: pastPaymentSheet,
  guardian: guardianSheet,
  doorNote: doorNoteSheet,
  attachment: attachmentSheet,
};

export const sheetDefinitions = mapValues(definitions, (sheet): SheetDefinition => ({
  ...sheet,
  columns: [...sheet.columns, ORIGIN],
}));

export const SHEET_EXTENSIONS = [
  'xlsx',
  'xls',
  'xlsm',
  'xlsb',
  'ods',
  'csv',
  'txt',
  'et',
  'htm',
  'html',
  'mht',
];

/** Whose custom fields a kind of sheet may fill. */
export const customOwnerOf: Partial<Record<SheetKind, CustomOwner>> = {
  student: 'student',
  balance: 'student',
  lead: 'lead',
};
