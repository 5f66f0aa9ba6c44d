import { addDays, DAY_MS, limits, type InputOf } from '@shared/platform';
import {
  ABSENT,
  candidates,
  examAddresses,
  examMail,
  exams,
  grades,
  irregularities,
  type Exam,
} from '@shared/exams';
import type { DemoPart, Stage } from '@server/platform';

const SCHEME: Omit<InputOf<typeof exams.setScheme>, 'id'> = {
  awardBasis: 'share',
  awards: [5, 15, 35, 60].map((threshold, code) => ({ code, threshold })),
  merits: [70, 55, 40].map((threshold, place) => ({ code: place + 1, threshold })),
  prizes: [
    { award: 0, name: '水晶奖杯', quantity: 1 },
    { award: 1, name: '金牌', quantity: 1 },
    { award: 2, name: '银牌', quantity: 1 },
    { award: 3, name: '铜牌', quantity: 1 },
    ...[0, 1, 2, 3].map((award) => ({ award, name: '证书封套', quantity: 1 })),
    { award: 5, name: '纪念贴纸', quantity: 2 },
  ],
  materials: [
    { per: 'student', name: '试卷', quantity: 1, detail: 'A3 对折' },
    { per: 'student', name: '草稿纸', quantity: 2, detail: 'A4' },
    { per: 'campus', name: '备用试卷', quantity: 5, remark: '未启用的随答卷寄回' },
    { per: 'campus', name: '密封袋', quantity: 2 },
  ],
};

const ADDRESSES = [
  ['林晓桐', '徐汇区', '梧桐路 18 号二楼前台'],
  ['许知夏', '浦东新区', '滨江北路 260 号 B 座 301'],
  ['叶听澜', '闵行区', '青年湖路 7 号'],
] as const;

/** One that is over, one whose grades are coming in, and one that is open for sign-up. */
const SITTINGS = [
  { subject: 0, term: '一期', type: 2, daysAgo: 80, gradedCampuses: 3, isPublished: true },
  { subject: 2, term: '二期', type: 1, daysAgo: 2, gradedCampuses: 2 },
  { subject: 4, term: '二期', type: 2, daysAgo: -30, gradedCampuses: 0 },
];
type Sitting = (typeof SITTINGS)[number];

async function setUp(stage: Stage, sitting: Sitting): Promise<Exam> {
  const { admin, campuses, chance } = stage;
  const course = stage.courses[sitting.subject];
  const day = addDays(stage.today, -sitting.daysAgo);
  const exam = await admin(exams.add, {
    examinationName: `${course?.title}${sitting.term}${sitting.type === 1 ? '期中' : '期末'}验收`,
    courseId: course?.id ?? '',
    examinationDate: day,
    acceptanceType: sitting.type,
    acceptanceSerialNumber: `${day.slice(0, 4)}-0${SITTINGS.indexOf(sitting) + 1}`,
    fullMark: 100,
    maxExtraScore: 10,
    signUpDeadline: addDays(day, -7),
  });
  await admin(exams.setScheme, { ...SCHEME, id: exam.id });

  for (const { id: schoolId, desk, index } of campuses) {
    const classIds = stage.classes
      .filter(
        (row) => row.schoolId === schoolId && row.className === `${course?.title}${sitting.term}班`,
      )
      .map(({ id }) => id);
    await desk(candidates.addClasses, { examinationId: exam.id, classIds: classIds.join() });
    const [receiver = '', district, street = ''] = ADDRESSES[index] ?? [];
    await desk(examAddresses.arrangeAll, {
      examinationId: exam.id,
      roomSize: 20,
      examTime: '9:00–10:30',
    });
    if (!sitting.isPublished) continue;
    await desk(examAddresses.add, {
      examinationId: exam.id,
      testPaperReceiverName: receiver,
      testPaperReceiverPhoneNumber: `1390000060${index}`,
      testPaperReceivingProvince: '上海市',
      testPaperReceivingCity: '上海市',
      testPaperReceivingDistrict: district,
      testPaperReceivingAddress: street,
      numberOfPaperPraise: chance.between(1, 4),
    });
  }
  return exam;
}

async function enterGrades(
  stage: Stage,
  examinationId: string,
  campusCount: number,
): Promise<void> {
  const { chance } = stage;
  for (const { id: schoolId, index } of stage.campuses.slice(0, campusCount)) {
    const academic = await stage.signIn(`jiaowu${index + 1}`);
    const { records } = await academic(grades.list, {
      examinationId,
      schoolId,
      pageSize: limits.classSize,
    });
    const marked = records.map(({ id }) =>
      chance.percent(6)
        ? { id, score: ABSENT }
        : { id, score: chance.between(124, 198) / 2, extraScore: chance.pick([0, 0, 2, 5]) },
    );
    await academic(grades.saveMany, { examinationId, grades: marked });
  }
}

async function addExams(stage: Stage): Promise<void> {
  const { admin, nowMs, travelTo } = stage;
  for (const sitting of SITTINGS) {
    travelTo(nowMs - Math.max(sitting.daysAgo + 10, 1) * DAY_MS);
    const { id: examinationId } = await setUp(stage, sitting);
    if (sitting.gradedCampuses === 0) continue;

    travelTo(nowMs - (sitting.daysAgo - 1) * DAY_MS);
    await enterGrades(stage, examinationId, sitting.gradedCampuses);
    await admin(irregularities.generate, { examinationId });
    if (!sitting.isPublished) continue;

    await admin(exams.publish, { id: examinationId });
    for (const schoolCode of ['001', '002']) {
      const orderNumber = `SF1300000${schoolCode}517`;
      await admin(examMail.add, {
        examinationId,
        schoolCode,
        orderNumber,
        company: '顺丰速运',
        postage: 18,
      });
    }
  }
}

export const parts: DemoPart[] = [[130, addExams]];
