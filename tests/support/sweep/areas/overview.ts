import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';

const { audit, reports, studentCare } = contract;

export const overview: SweptArea = async () => async (campus) => {
  const { clerk, mark, usual, everyRowOf } = campus;
  const [present, archived] = [await campus.addStudent(), await campus.addStudent()];
  const [logged] = (await clerk.call(audit.list, {})).records;
  await clerk.call(studentCare.archive, { id: archived.id });
  const finance = await everyRowOf(reports.finance);
  const teacherHours = await everyRowOf(reports.teacherHours);
  const itemSales = [{}, await everyRowOf(reports.itemSales)];

  return {
    reports: { itemSales, finance: [{}, finance], teacherHours: [{}, teacherHours] },
    reportSheets: {
      'itemSales.exportRows': itemSales,
      'itemSales.exportXls': itemSales,
      'finance.exportRows': [{}, finance],
      'finance.exportXls': [{}, finance],
      'teacherHours.exportRows': [{}, teacherHours],
      'teacherHours.exportXls': [{}, teacherHours],
    },
    audit: { all: { id: logged!.id, selections: logged!.id }, latest: { id: archived.id } },
    finder: { search: { keyword: mark } },
    studentCare: {
      all: { id: archived.id, no: archived.no, keptId: usual.studentId, duplicateId: present.id },
      archive: { id: present.id },
    },
  };
};
