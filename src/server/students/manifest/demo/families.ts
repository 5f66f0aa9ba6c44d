import { addDays, type z } from '@shared/platform';
import type { StudentFields } from '@shared/students';
import type { Chance } from '@server/platform';

export type DemoStudent = z.input<typeof StudentFields>;

const SURNAMES = Array.from('王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许邓冯韩曹曾彭单蒋');
const GIVEN_FIRST = Array.from('子梓雨一思若宇沐星书云亦可嘉景乐安语清知');
const GIVEN_LAST = {
  1: Array.from('轩辰航泽然睿川昊远舟朗松'),
  2: Array.from('涵桐萱诺彤瑶宁悦溪禾棠晴'),
};
const FATHER_NAMES = ['建平', '志远', '文斌', '海涛', '立新', '俊峰', '国栋'];
const MOTHER_NAMES = ['丽华', '晓燕', '静怡', '慧敏', '雅琴', '婷婷', '春梅'];
const SCHOOLS = ['梧桐路小学', '滨江实验小学', '青年湖小学', '望湖外国语学校', '桂园小学'];
const ESTATES = ['桂花苑', '临江雅居', '翠竹新村', '湖畔人家', '银杏里'];
const REMARKS = ['对花生过敏', '放学由外婆来接', '只能上周末的课', '希望和同学分在一个班'];
const GRADES = Array.from('一二三四五六', (year) => `${year}年级`);

/** One child, or now and then two who share their parents' phones. */
export function inventFamily(chance: Chance, today: string): DemoStudent[] {
  const surname = chance.pick(SURNAMES);
  const phone = (): string =>
    `1${chance.pick(['38', '39', '50', '86'])}0000${chance.between(1000, 9999)}`;
  const motherName = chance.pick(SURNAMES) + chance.pick(MOTHER_NAMES);
  const motherPhone = phone();
  const household = {
    phone: motherPhone,
    motherName,
    motherPhone,
    fatherName: surname + chance.pick(FATHER_NAMES),
    fatherPhone: chance.percent(60) ? phone() : null,
    department: chance.pick(SCHOOLS),
    address: `${chance.pick(ESTATES)} ${chance.between(1, 28)} 幢 ${chance.between(1, 18)}0${chance.between(1, 4)} 室`,
    consentGuardian: chance.percent(92) ? motherName : null,
  };

  return Array.from({ length: chance.percent(10) ? 2 : 1 }, () => {
    const sex = chance.pick([1, 2] as const);
    const year = chance.between(0, GRADES.length - 1);
    return {
      ...household,
      name: surname + chance.pick(GIVEN_FIRST) + chance.pick(GIVEN_LAST[sex]),
      sex,
      grade: GRADES[year],
      birthday: addDays(today, -(year + 6) * 365 - chance.between(120, 480)),
      remark: chance.percent(8) ? chance.pick(REMARKS) : null,
    };
  });
}
