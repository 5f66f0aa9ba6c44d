import type { InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import type { ApiUser } from '../servers/api-user';
import type { startWorld } from '../servers/world';

const { exams, candidates, grades, files } = contract;

export const anExam = {
  examinationName: '秋季验收',
  examinationDate: '2026-09-20',
  acceptanceType: 1,
  acceptanceSerialNumber: '2026-03',
  fullMark: 100,
  maxExtraScore: 10,
  signUpDeadline: '2026-09-10',
};

export const anAddress = {
  testPaperReceiverName: '林晓桐',
  testPaperReceiverPhoneNumber: '13900000600',
  testPaperReceivingProvince: '浙江省',
  testPaperReceivingCity: '杭州市',
  testPaperReceivingDistrict: '西湖区',
  testPaperReceivingAddress: '梧桐路 18 号',
};

export type Scheme = Omit<InputOf<typeof exams.setScheme>, 'id'>;

export const steps = (firstCode: number, ...thresholds: number[]) =>
  thresholds.map((threshold, place) => ({ code: firstCode + place, threshold }));

/** First prize from 90, second from 80. */
export const aScheme: Scheme = {
  awardBasis: 'score',
  awards: steps(1, 90, 80),
  merits: steps(1, 100, 50),
  prizes: [
    { award: 1, name: '金牌', quantity: 1 },
    { award: 1, name: '贴纸', quantity: 3 },
    { award: 2, name: '贴纸', quantity: 2 },
  ],
  materials: [
    { per: 'student', name: '试卷', quantity: 2 },
    { per: 'campus', name: '密封袋', quantity: 3 },
  ],
};

/** The workbook behind the path that an export answered with. */
export const stored = async (user: ApiUser, path: Promise<string>) =>
  user.call(files.download, { path: await path });

type Mark = number | string | null;

export function examsIn(world: Awaited<ReturnType<typeof startWorld>>) {
  const { admin, course, addStudent, campus1, campus2, campus3 } = world;
  let made = 0;

  async function addExam(scheme: Partial<Scheme> = {}) {
    const examinationName = `第${++made}次验收`;
    const { id } = await admin.call(exams.add, { ...anExam, examinationName, courseId: course.id });
    await admin.call(exams.setScheme, { ...aScheme, ...scheme, id });
    return { examinationId: id };
  }

  /** An exam with a new student for each mark, by campus. A null mark is a candidate without a grade. */
  async function sitExam(marks: Mark[][], scheme: Partial<Scheme> = {}) {
    const exam = await addExam(scheme);
    const studentIds = [];
    for (const [place, schoolId] of [campus1, campus2, campus3].entries())
      for (let left = marks[place]?.length ?? 0; left > 0; left--)
        studentIds.push((await addStudent({ schoolId }, admin)).id);
    await admin.call(candidates.add, { ...exam, studentIds: studentIds.join() });

    const { records } = await admin.call(candidates.list, { ...exam, pageSize: 100 });
    const sitters = studentIds.map((id) => records.find(({ studentId }) => studentId === id)!);
    const rows = marks.flat().map((score, place) => ({ id: sitters[place]!.id, score }));
    await admin.call(grades.saveMany, { ...exam, grades: rows });
    return { exam, sitters };
  }

  return { addExam, sitExam };
}
