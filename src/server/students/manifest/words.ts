import {
  CustomField,
  customKinds,
  customOwners,
  customValuesIn,
  relations,
} from '@shared/students';
import { plainly, type Words } from '@server/platform';

const choicesIn = (json: string): Record<string, string> => {
  const texts = (JSON.parse(json) as CustomField['choices']).map(({ text }) => text);
  return texts.length > 0 ? { 选项: texts.join('、') } : {};
};

export const studentWords: Words = {
  ...plainly({
    'student.name': '姓名',
    no: '学号',
    birthday: '生日',
    publicSchool: '就读学校',
    grade: '年级',
    fatherName: '父亲姓名',
    fatherPhone: '父亲电话',
    motherName: '母亲姓名',
    motherPhone: '母亲电话',
    consentGuardian: '同意的监护人',
    archiveTime: '归档时间',
    anonymiseTime: '抹去个人信息',
    'guardian.name': '家长姓名',
    'guardian.phone': '家长电话',
    'customField.title': '名称',
    familyChange: '家庭',
    revealed: '查看了',
  }),
  custom: { label: '自定义字段', parts: customValuesIn },
  'customField.owner': { label: '档案', codes: customOwners },
  'customField.kind': { label: '类型', codes: customKinds },
  'customField.choices': { label: '选项', parts: choicesIn },
  relation: { label: '关系', codes: relations },
  studentId: { label: '学员', of: 'student' },
};
