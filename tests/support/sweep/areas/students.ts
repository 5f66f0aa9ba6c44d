import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';
import { importing } from '../imports';

const { attachments, files, studentSheets } = contract;

export const students: SweptArea = async () => async (campus) => {
  const { clerk, mark, student, usual } = campus;
  const { studentId: id } = usual;
  const unenrolled = await campus.addStudent();
  const upload = () => clerk.call(files.upload, { file: new File([mark], `${mark}.txt`) });
  await clerk.call(attachments.attach, { studentId: id, paths: await upload() });
  const [attached] = await clerk.call(attachments.ofStudent, { studentId: id });

  return {
    students: {
      all: { id, name: '新生', phone: '13000000001' },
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
    attachments: { all: { id: attached!.id, paths: await upload() } },
  };
};
