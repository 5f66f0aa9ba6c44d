import { contract } from '@shared/boot';
import { updateRows } from '@server/platform';
import type { SweptArea } from '../campus';
import { SHARED } from '../cases';
import { importing } from '../imports';

const { attachments, families, files, guardians, studentSheets } = contract;

export const students: SweptArea = async (stage) => async (campus) => {
  const { clerk, mark, student, usual } = campus;
  const { studentId: id } = usual;
  const unenrolled = await campus.addStudent();
  const upload = () => clerk.call(files.upload, { file: new File([mark], `${mark}.txt`) });
  await clerk.call(attachments.attach, { studentId: id, paths: await upload() });
  const [attached] = await clerk.call(attachments.ofStudent, { studentId: id });
  const [sibling, stranger] = [await campus.addStudent(), await campus.addStudent()];
  await clerk.call(families.join, { studentId: id, siblingId: sibling.id });
  const guardian = await clerk.call(guardians.add, {
    studentId: id,
    relation: 'fathersMother',
    name: `${mark}奶奶`,
  });

  // One to step up, and one whose step can be undone.
  const lastYear = { grade: '二年级', gradeTime: '2026-01-01 00:00:00' };
  await updateRows(stage.db, 'student', { id: sibling.id }, lastYear);
  const stepped = { grade: '二年级', formerGrade: '一年级' };
  await updateRows(stage.db, 'student', { id: stranger.id }, stepped);

  return {
    privacy: { all: { guardianId: guardian.id } },
    families: { all: { siblingId: stranger.id } },
    guardians: { all: { id: guardian.id }, add: { relation: 'other', name: '姑姑' } },
    students: {
      all: { id, name: '新生', phone: '13000000001', siblingId: stranger.id },
      remove: { id: unenrolled.id },
      removeMany: { ids: unenrolled.id },
      similar: { name: student.name, phone: student.phone, excludeId: unenrolled.id },
    },
    studentSheets: {
      ...(await importing(campus, studentSheets, {
        姓名: '新生',
        联系电话: '13000000001',
        校区: `${mark}校区`,
      })),
    },
    customFields: { all: { ...SHARED, owner: 'student' } },
    attachments: { all: { id: attached!.id, paths: await upload() } },
  };
};
