import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';
import { NO_CAMPUS, SHARED } from '../cases';

const { rollovers, schoolTerms } = contract;
const weekly = { goCourseWeekTime: '3', goCourseBeginTime: '17:00', goCourseEndTime: '18:00' };

export const rollover: SweptArea = async ({ admin }) => {
  const addTerm = async (name: string, startDate: string, endDate: string) =>
    (await admin.call(schoolTerms.add, { name, startDate, endDate })).id;
  const termId = await addTerm('冬季', '2026-12-01', '2027-02-28');
  const laterId = await addTerm('春季', '2027-03-01', '2027-06-30');

  return async ({ clerk, addClass, enrol, usual: { schoolId, classId } }) => {
    const [running, finished] = [await addClass(weekly), await addClass(weekly)];
    const { studentId } = await enrol(finished.id);
    await clerk.call(contract.classes.edit, { id: finished.id, startClassEndTime: '2026-08-29' });
    const begin = async (term: string, classIds: string) =>
      clerk.call(
        rollovers.get,
        await clerk.call(rollovers.add, { schoolId, termId: term, classIds }),
      );
    const { id, version, classes } = await begin(termId, running.id);
    const published = await begin(laterId, finished.id);
    await clerk.call(rollovers.publish, published);
    const nextId = (await clerk.call(rollovers.get, published)).classes[0]!.classId;
    const rowId = classes[0]!.id;

    return {
      schoolTerms: {
        all: { ...SHARED, name: '秋季', startDate: '2026-09-01', endDate: '2026-11-30' },
      },
      termRenewals: {
        all: { classId: nextId, studentId, termId: NO_CAMPUS, lastDay: '2027-01-01' },
        overview: { termId: laterId },
        invite: { classIds: nextId },
        hold: { studentIds: studentId },
        release: { studentIds: studentId },
      },
      rollovers: {
        all: { id, version, termId: NO_CAMPUS, courseId: NO_CAMPUS, ids: rowId, classIds: classId },
        candidates: { termId },
        add: { termId, classIds: classId },
        editClasses: { ids: rowId },
        dropClasses: { ids: rowId },
        place: { placements: [{ id: rowId }] },
        takeBack: { id: published.id },
        carry: { id: published.id },
      },
    };
  };
};
