import { relations } from '@shared/students';
import { plainly, type Words } from '@server/platform';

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
    familyChange: '家庭',
    revealed: '查看了',
  }),
  relation: { label: '关系', codes: relations },
  studentId: { label: '学员', of: 'student' },
};
