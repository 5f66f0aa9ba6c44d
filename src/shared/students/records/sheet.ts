import {
  both,
  campusPhrasing,
  chosen,
  gradePhrasing,
  sexColumn,
  sheetEndpoints,
  type SheetColumn,
  type SheetDefinition,
} from '@shared/platform';
import { students, type Student } from './contract';

export const STUDENT_NAME_HEADINGS = [
  '学员姓名',
  '学生姓名',
  '学员',
  '学生',
  '名字',
  '孩子姓名',
  '宝贝姓名',
  '儿童姓名',
  '幼儿姓名',
  '宝宝姓名',
  '小朋友姓名',
  '学员名称',
  '學生姓名',
  'student name',
  'student',
  'full name',
];
export const PHONE_HEADINGS = [
  '手机号',
  '手机号码',
  '手机',
  '电话',
  '电话号码',
  '联系方式',
  '联系手机',
  '家长电话',
  '家长手机',
  '家长手机号',
  '家长联系电话',
  '家长联系方式',
  '监护人电话',
  '家长手机号码',
  '家长电话号码',
  '父母电话',
  '父母联系电话',
  '监护人手机',
  '监护人手机号',
  '监护人联系电话',
  '联系人电话',
  '联系号码',
  '移动电话',
  '聯絡電話',
  '電話',
  'phone number',
  'mobile phone',
  'telephone',
  'mobile',
  'tel',
];

export const campusColumn: SheetColumn<'schoolName'> = chosen('schoolName', 'schoolId', '校区', {
  aliases: ['所属校区', '所在校区', '校区名称', '上课校区', '分校'],
  isVital: true,
  band: 'campus',
  rephrase: campusPhrasing,
  hint: '不填就是当前校区',
});

const parent = (...words: string[]): Record<'name' | 'phone', string[]> => ({
  name: words.flatMap((word) => [word, `${word}姓名`]),
  phone: words.flatMap((word) =>
    ['电话', '手机', '手机号', '手机号码', '电话号码', '联系电话', '联系方式'].map(
      (what) => word + what,
    ),
  ),
});
const [father, mother] = [parent('父亲', '爸爸'), parent('母亲', '妈妈')];

export const studentSheet: SheetDefinition<keyof Student> = {
  label: '学员',
  asksForCampus: true,
  listsChildren: true,
  spansSheets: true,
  advice: '姓名和电话都相同的学员视为已有，不会重复导入，也不会被改动。',
  columns: [
    both('name', '姓名', 'name', { isRequired: true, aliases: STUDENT_NAME_HEADINGS }),
    both('phone', '联系电话', 'phone', { isRequired: true, aliases: PHONE_HEADINGS }),
    both('no', '学号', 'identifier', {
      isChildsOwn: true,
      isVital: true,
      aliases: ['学员编号', '学生编号', '学员号', 'student no'],
      hint: '不填就由系统编号',
    }),
    { ...sexColumn, isChildsOwn: true },
    both('birthday', '生日', 'date', {
      isChildsOwn: true,
      aliases: ['出生日期', '出生年月日', '出生年月', 'date of birth', 'birth date', 'dob'],
    }),
    both('grade', '年级', 'choice', {
      isChildsOwn: true,
      rephrase: gradePhrasing,
      aliases: ['就读年级', '所在年级', '在读年级', '当前年级', '年級'],
    }),
    both('department', '就读学校', 'text', {
      aliases: ['学校', '所在学校', '公立学校', '在读学校', '学校名称', 'school'],
    }),
    campusColumn,
    both('fatherName', '父亲姓名', 'name', { aliases: father.name }),
    both('fatherPhone', '父亲电话', 'phone', { aliases: father.phone, owner: '父亲' }),
    both('motherName', '母亲姓名', 'name', { aliases: mother.name }),
    both('motherPhone', '母亲电话', 'phone', { aliases: mother.phone, owner: '母亲' }),
    { input: 'morePhones', title: '其他电话', kind: 'phones' },
    { input: 'yetMorePhones', title: '备用电话', kind: 'phones' },
    both('address', '家庭住址', 'text', { aliases: ['住址', '地址', '家庭地址', '联系地址'] }),
    both('consentGuardian', '同意的监护人', 'name', { hint: '已同意保存孩子信息的监护人的姓名' }),
    both('remark', '备注', 'text', { aliases: ['说明', '备注信息', '備註', 'remarks', 'notes'] }),
    { field: 'createTime', title: '建档时间', kind: 'text' },
  ],
};

export const studentSheets = sheetEndpoints(students.list, 'student', studentSheet);
