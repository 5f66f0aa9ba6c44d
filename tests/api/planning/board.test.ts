import { describe, expect, test } from 'vitest';
import { epochOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { minuteOf, obstaclesAt, proposeStandIns } from '@shared/planning';
import { startSchedulingWorld } from '../../support/scenes/scheduling';

const { board, classes, enrolments, home, scheduling, teacherHours, teacherLeave, terms } =
  contract;
const world = await startSchedulingWorld();
const { admin, planner, desk1, campus2, userIds, addRoom, addTerm, lessonsOf } = world;
const [lu, shan, he] = ['teacher1', 'teacher2', 'teacher6'].map((name) => userIds.get(name)!) as [
  string,
  string,
  string,
];

/** Four weekly lessons of 90 minutes. Each test keeps to weeks of its own. */
async function termFrom(startDate: string, weekdays: string, fields = {}, hour = '17') {
  const pattern = {
    startDate,
    goCourseWeekTime: weekdays,
    goCourseBeginTime: `${hour}:00`,
    goCourseEndTime: `${+hour + 1}:30`,
  };
  const term = await addTerm({ lessonCount: 4, ...fields }, pattern);
  return {
    ...term,
    ids: (await lessonsOf(term.id)).map(({ id }) => id) as [string, string, string, string],
  };
}
const timesOf = async ({ id }: { id: string }) =>
  (await lessonsOf(id)).map(({ startDate, beginTime }) => `${startDate.slice(5)} ${beginTime}`);
const said = (consequences: { title: string; affected: { text: string }[] }[]) =>
  consequences
    .flatMap(({ title, affected }) => [title, ...affected.map(({ text }) => text)])
    .join('\n');

describe('the board', () => {
  test('a series moves around closed days, takes its class along, and is undone whole', async () => {
    const [room, other] = [await addRoom(), await addRoom()];
    const term = await termFrom('2026-09-15', '2', { classroomId: room.id });
    const before = await timesOf(term);
    const to = {
      id: term.ids[0],
      startDate: '2026-09-17',
      beginTime: '18:00',
      classroomId: other.id,
      withRest: true,
    };
    expect(said(await planner.consequences(board.move, to))).toContain('有 4 节课一起调整');
    const { moveId } = await planner.call(board.move, to);
    expect(await timesOf(term)).toEqual([
      '09-17 18:00',
      '09-24 18:00',
      '10-08 18:00',
      '10-15 18:00',
    ]);
    expect(await planner.call(classes.get, { id: term.id })).toMatchObject({
      goCourseWeekTime: '4',
      goCourseEndTime: '19:30',
      classroomId: other.id,
    });

    await planner.call(board.undo, { id: moveId });
    expect(await timesOf(term)).toEqual(before);
    expect(await planner.call(classes.get, { id: term.id })).toMatchObject({
      goCourseWeekTime: '2',
      classroomId: room.id,
    });
    expect((await planner.refusal(board.undo, { id: moveId })).message).toContain('已经撤销');
  });

  test('lessons stay in order when one weekday passes the other', async () => {
    const term = await termFrom('2026-10-13', '2,4');
    await planner.call(board.move, {
      id: term.ids[0],
      startDate: '2026-10-16',
      beginTime: '17:00',
      withRest: true,
    });
    expect(await timesOf(term)).toEqual([
      '10-15 17:00',
      '10-16 17:00',
      '10-22 17:00',
      '10-23 17:00',
    ]);
  });

  test("moves are undone in turn, but never over another desk's change", async () => {
    const {
      ids: [id],
      ...term
    } = await termFrom('2026-10-14', '3', { teacherId: lu });
    const move = (beginTime: string, fields = {}) => ({
      id,
      startDate: '2026-10-14',
      beginTime,
      ...fields,
    });
    const first = await planner.call(board.move, move('17:30', { version: 1 }));
    expect((await admin.refusal(board.move, move('19:00', { version: 1 }))).message).toContain(
      '刚被改过',
    );
    const second = await planner.call(board.move, move('18:00', { teacherId: he }));
    expect((await lessonsOf(term.id))[0]).toMatchObject({ teacherId: he, standInForId: lu });
    await planner.call(board.undo, { id: second.moveId });
    expect((await lessonsOf(term.id))[0]).toMatchObject({ teacherId: lu, standInForId: null });

    await admin.call(scheduling.setTeacher, { id, teacherId: shan });
    expect((await planner.refusal(board.undo, { id: first.moveId })).message).toContain('又被改过');
    expect((await lessonsOf(term.id))[0]).toMatchObject({ beginTime: '17:30', teacherId: shan });
  });

  test('it says why a place will not do, and names only the campus of what is out of reach', async () => {
    const [room, small] = [await addRoom(), await addRoom(5)];
    const own = await termFrom('2026-11-02', '1', { teacherId: shan, classroomId: room.id });
    const hosted = await termFrom('2026-11-03', '2', { classroomId: room.id });
    const shared = await termFrom('2026-11-04', '3');
    const far = await termFrom('2026-11-12', '4', {
      schoolId: campus2,
      teacherId: shan,
      className: '机密班',
    });
    const child = await world.addStudent();
    for (const { id: classId } of [own, shared])
      await desk1.call(enrolments.signUp, { studentId: child.id, classId });

    const week = await planner.call(board.week, { startDate: '2026-11-12' });
    const around = await planner.call(board.surroundings, { id: own.ids[0], withRest: true });
    const why = (startDate: string, time: string, classroomId = room.id) =>
      obstaclesAt(
        week,
        around,
        { startDate, teacherId: shan, classroomId },
        '2026-09-05',
      )(minuteOf(time));
    expect(why('2026-11-02', '17:30')).toEqual([]);
    expect(why('2026-11-03', '18:30')).toEqual([]);
    expect(why('2026-11-03', '18:15')).toEqual([`教室有课：${hosted.className}`]);
    expect(why('2026-11-04', '17:00')).toEqual([`学员有课：${shared.className}（${child.name}）`]);
    expect(why('2026-11-05', '17:00')).toEqual([`11-12 单文澈有课：${far.schoolName}的班`]);
    expect(why('2026-11-06', '19:30', small.id)).toEqual([
      `${small.name}只能坐 5 人，本班 20 人`,
      '不在校区的开放时间内',
      '晚于规定的 20:30 下课',
    ]);
    expect(week.elsewhere).toMatchObject([{ teacherId: shan, day: '2026-11-12' }]);
    expect(JSON.stringify([week, around])).not.toContain('机密班');

    const clashing = { id: own.ids[0], startDate: '2026-11-04', beginTime: '17:00' };
    expect(
      (await planner.refusal(board.move, { ...clashing, classroomId: small.id })).message,
    ).toContain('最多容纳');
    await planner.call(board.move, clashing);
    const { lessons } = await desk1.call(board.week, { startDate: '2026-11-04' });
    expect(lessons.filter(({ troubles }) => troubles[0]?.startsWith('学员'))).toHaveLength(2);
  });
});

describe("teachers' hours and leave", () => {
  test('a new time or teacher outside the hours warns, and the choice of teachers shows it', async () => {
    const term = await termFrom('2026-12-01', '2', { teacherId: lu });
    const [id] = term.ids;
    await planner.call(teacherHours.save, {
      teacherId: he,
      openings: [{ weekday: 2, from: '18:00', to: '21:00' }],
    });
    const choices = await planner.call(terms.availability, {
      classId: term.id,
      resource: 'teacher',
    });
    expect(choices.at(-1)).toMatchObject({ value: he, awayCount: 4 });
    const warnings = ['第 1 节：贺星野不在可上课时间'];
    expect(await planner.call(scheduling.setTeacher, { id, teacherId: he })).toMatchObject({
      warnings,
    });
    const at = (startHour: number) =>
      planner.call(scheduling.setTime, { id, startHour, startMinute: 0 });
    expect(await at(18)).toMatchObject({ warnings: [] });
    expect(await at(16)).toMatchObject({ warnings });
    await planner.call(teacherHours.save, { teacherId: he, openings: [] });
    expect(await at(17)).toMatchObject({ warnings: [] });
  });

  test('a leave proposes those who are free, and gives their lessons back when withdrawn', async () => {
    const term = await termFrom('2027-03-01', '1', { teacherId: lu });
    const far = { schoolId: campus2, teacherId: shan, lessonCount: 1 };
    await termFrom('2027-03-08', '1', far);
    await planner.call(teacherLeave.add, {
      teacherId: he,
      startDate: '2027-03-08',
      startTime: '18:00',
    });
    const asked = {
      teacherId: lu,
      startDate: '2027-03-01',
      endDate: '2027-03-15',
      endTime: '17:00',
      reason: '手术',
    };
    const { id, openCount } = await planner.call(teacherLeave.add, asked);
    expect(openCount).toBe(2);
    expect((await admin.refusal(teacherLeave.add, asked)).message).toContain('已经请了');
    const waiting = async () => (await planner.call(home.work, {})).lessonsInLeave;
    expect(await waiting()).toBe(2);

    const { lessons } = await planner.call(teacherLeave.lessons, { id });
    expect(lessons.map(({ standIns }) => standIns.map(({ text }) => text))).toEqual([
      ['单文澈', '贺星野', '顾远山'],
      ['顾远山'],
    ]);
    const standIns = [...proposeStandIns(lessons, {})].map(([lessonId, teacherId]) => ({
      lessonId,
      teacherId,
    }));
    await planner.call(teacherLeave.assign, { id, standIns });
    expect((await lessonsOf(term.id)).map(({ standInForId }) => standInForId)).toEqual([
      lu,
      lu,
      null,
      null,
    ]);
    expect(await waiting()).toBe(0);

    const teacher = await world.as('teacher1');
    expect((await teacher.call(teacherLeave.list, {})).records).toMatchObject([
      { id, reason: '手术' },
    ]);
    const reasonFor = async (reader: typeof desk1) =>
      (await reader.call(teacherLeave.list, {})).records.find((one) => one.id === id)!.reason;
    expect([await reasonFor(planner), await reasonFor(desk1)]).toEqual(['手术', null]);
    expect(await teacher.call(teacherHours.list, {})).toMatchObject([{ id: lu }]);

    const [offer] = await planner.consequences(teacherLeave.withdraw, { id });
    await planner.call(teacherLeave.withdraw, { id, ...offer!.waysOut![0]!.input });
    for (const lesson of await lessonsOf(term.id))
      expect(lesson).toMatchObject({ teacherId: lu, standInForId: null });
  });

  test('lessons in a leave are postponed past it, once', async () => {
    const term = await termFrom('2027-05-11', '2', { teacherId: lu });
    const { id } = await planner.call(teacherLeave.add, {
      teacherId: lu,
      startDate: '2027-05-25',
      endDate: '2027-06-08',
    });
    const asked = { id, lessonIds: term.ids.slice(2) };
    await planner.call(teacherLeave.postpone, asked);
    expect(await timesOf(term)).toEqual([
      '05-11 17:00',
      '05-18 17:00',
      '06-15 17:00',
      '06-22 17:00',
    ]);
    expect((await admin.refusal(teacherLeave.postpone, asked)).message).toContain('刚被改过');
  });

  test('a leave that is cut short leaves the stand-in the lesson that has begun', async () => {
    const term = await termFrom('2027-07-06', '2', { teacherId: lu });
    const asked = { teacherId: lu, startDate: '2027-07-06', endDate: '2027-07-13' };
    const { id } = await planner.call(teacherLeave.add, asked);
    const standIns = term.ids.slice(0, 2).map((lessonId) => ({ lessonId, teacherId: he }));
    await planner.call(teacherLeave.assign, { id, standIns });
    world.clock.now = epochOf('2027-07-06 19:00:00');
    const later = await world.as('jiaowu1');
    await later.call(teacherLeave.withdraw, { id, givesBack: true });
    expect((await lessonsOf(term.id, later)).map(({ teacherId }) => teacherId)).toEqual([
      he,
      lu,
      lu,
      lu,
    ]);
  });
});
