import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';

const { closures, teacherLeave } = contract;
const openings = [{ weekday: 6, from: '09:00', to: '18:00' }];

export const board: SweptArea = async () => async (campus) => {
  const { clerk, mark } = campus;
  const { schoolId, teacherId } = campus.usual;
  const { id: classId } = await campus.addClass();
  await campus.enrol(classId);
  await campus.addLesson(classId, 1, '2026-11-03');
  const lessonId = await campus.addLesson(classId, 2, '2026-11-10');
  const closing = { schoolIds: schoolId, reason: mark, way: 'cancel' } as const;
  const [closure] = await clerk.call(closures.add, { ...closing, startDate: '2026-11-03' });
  const [call] = await clerk.call(closures.calls, { id: closure!.id });
  const place = { id: lessonId, startDate: '2026-11-11', beginTime: '17:00' };
  const { moveId } = await clerk.call(contract.board.move, place);
  const leave = await clerk.call(teacherLeave.add, {
    teacherId,
    startDate: '2026-11-11',
    reason: mark,
  });

  return {
    board: { all: { ...place, beginTime: '18:00' }, undo: { id: moveId } },
    campusHours: { all: { openings } },
    closures: {
      all: { ...closing, id: closure!.id, selections: closure!.id, startDate: '2026-11-11' },
      markCalled: { id: call!.id, isCalled: true },
    },
    teacherHours: { all: { openings } },
    teacherLeave: {
      all: { id: leave.id, selections: leave.id, startDate: '2026-11-20' },
      postpone: { lessonIds: lessonId },
      assign: { standIns: [{ lessonId, teacherId: (await campus.hire('teacher')).id }] },
    },
  };
};
