import { contract } from '@shared/boot';
import { anAddress, anExam, aScheme } from '../../scenes/exams';
import type { SweptArea } from '../campus';
import { NO_CAMPUS, SHARED } from '../cases';
import { importing } from '../imports';

const { candidates, examAddresses, examMail, grades } = contract;

export const exams: SweptArea = async ({ admin, course }) => {
  async function addExam(examinationName: string) {
    const { id } = await admin.call(contract.exams.add, {
      ...anExam,
      examinationName,
      courseId: course.id,
    });
    await admin.call(contract.exams.setScheme, { ...aScheme, id });
    return id;
  }
  const [examinationId, unentered] = [await addExam('秋季验收'), await addExam('冬季验收')];

  return async (campus) => {
    const { clerk, mark, usual } = campus;
    const { studentId, classId, schoolId } = usual;
    const [ungraded, newcomer] = [await campus.addStudent(), await campus.addStudent()];
    await clerk.call(candidates.add, { examinationId, studentIds: `${studentId},${ungraded.id}` });
    const { records } = await clerk.call(candidates.list, { examinationId });
    const entry = records.find((row) => row.studentId === ungraded.id)!;
    const { schoolCode, examinationNumber } = entry;
    const { id } = await clerk.call(grades.add, { examinationId, studentId, score: 95 });
    const address = await clerk.call(examAddresses.add, {
      ...anAddress,
      examinationId,
      testPaperReceiverName: mark,
    });
    const parcel = await admin.call(examMail.add, {
      examinationId,
      schoolCode,
      orderNumber: `SF000${schoolCode}`,
      company: mark,
    });
    const ofExam = { examinationId, schoolCode, id };

    return {
      exams: { all: { ...SHARED, id: examinationId } },
      candidates: {
        all: { ...ofExam, ids: entry.id, classIds: classId },
        add: { studentIds: newcomer.id },
        ...(await importing(campus, candidates, { 姓名: newcomer.name, 学号: newcomer.no })),
      },
      grades: {
        all: { ...ofExam, score: 80, grades: [{ id, score: 80 }] },
        add: [{ studentId: ungraded.id }, { examinationNumber }],
        edit: { score: 80 },
        ...(await importing(campus, grades, { 考号: examinationNumber, 成绩: 80 })),
      },
      examAddresses: {
        all: { ...ofExam, ...anAddress, id: address.id },
        arrangeAll: { roomSize: 20 },
        add: { examinationId: unentered, schoolId },
      },
      examResults: { all: ofExam },
      irregularities: { all: { examinationId } },
      examMail: { all: { ...ofExam, id: parcel.id, schoolId: NO_CAMPUS } },
    };
  };
};
