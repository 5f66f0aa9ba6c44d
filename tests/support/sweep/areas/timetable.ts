import type { SweptArea } from '../campus';

const time = { weekdays: [3], startTime: '17:00', endTime: '18:00' };

export const timetable: SweptArea = async () => async (campus) => {
  const { teacherId, classroomId } = campus.usual;
  const { id: clazzId } = await campus.addClass({ startClassTime: '2026-10-12', lessonCount: 2 });
  const asked = { clazzId, teacherId, classroomId };
  return {
    termPlans: {
      propose: { classes: [{ ...asked, minutes: 60 }] },
      adopt: { placements: [{ ...asked, ...time }] },
    },
    travels: { save: { ways: [] } },
  };
};
