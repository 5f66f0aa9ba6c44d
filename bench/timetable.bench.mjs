// Solving planted timetables over HTTP, beside FET where it is installed.
import { range, uniq } from 'es-toolkit';
import { KINDS, plantedSchool } from '../tests/support/timetables/planted.mjs';
import { fetSeconds, HAS_FET } from './fet.mjs';
import { IS_QUICK, median, report, timed, today, waitsDuring, withServer } from './harness.mjs';

const SIZES = IS_QUICK
  ? [{ count: 40, schools: 1, targetSeconds: 2 }]
  : [
      { count: 40, schools: 5, targetSeconds: 2 },
      { count: 400, schools: 1, targetSeconds: 30 },
    ];
const FET_LIMIT_SECONDS = 30;
const NEXT_YEAR = Number(today.slice(0, 4)) + 1;

const clockAt = (minute) => new Date(minute * 60_000).toISOString().slice(11, 16);
let made = 0;

/** At new campuses. Gives what to ask of `propose`, in which nothing hints at the planted answer. */
async function enter({ call }, { classes, rooms, openings, gap, campusCount }) {
  const add = async (path, fields) => (await call(`${path}/add`, fields)).id;
  const courseId = await add('/edu/studentCourse', {
    title: `课程${++made}`,
    lessonPrice: 100,
    lessonCount: 16,
  });
  const campusIds = [];
  while (campusIds.length < campusCount)
    campusIds.push(await add('/sys/sysDepart', { departName: `校区${++made}` }));
  for (const { campus, capacity } of rooms)
    await add('/edu/classroom', { name: `教室${++made}`, capacity, schoolId: campusIds[campus] });

  const [teacherIds, childIds, asked] = [[], [], []];
  for (const { campus, teacher, capacity, minutes, children } of classes) {
    const workplaces = classes
      .filter((one) => one.teacher === teacher)
      .map((one) => campusIds[one.campus]);
    teacherIds[teacher] ??= await add('/sys/user', {
      username: `teacher${++made}x`,
      realname: `教师${made}`,
      password: 'Bench#plan2027',
      post: 'b',
      selecteddeparts: uniq(workplaces).join(),
    });
    const schoolId = campusIds[campus];
    const clazzId = await add('/edu/clazz', {
      className: `班级${++made}`,
      courseId,
      schoolId,
      capacity,
      teacherId: teacherIds[teacher],
      startClassTime: `${NEXT_YEAR}-03-01`,
      startClassEndTime: `${NEXT_YEAR}-06-30`,
    });
    for (const child of children) {
      childIds[child] ??= await add('/edu/student', {
        name: `学员${++made}`,
        phone: `${13_500_000_000 + made}`,
        schoolId,
      });
      await call('/edu/studentClazz/signUp', { clazzId, studentId: childIds[child] });
    }
    asked.push({ clazzId, minutes });
  }
  const hours = openings.map(({ weekday, from, to }) => ({
    weekday,
    from: clockAt(from),
    to: clockAt(to),
  }));
  return { classes: asked, openings: hours, gapMinutes: gap };
}

async function measure(admin, school) {
  const asking = await enter(admin, school);
  let proposal;
  const solving = timed(async () => (proposal = await admin.call('/edu/termPlan/propose', asking)));
  const waits = await waitsDuring(solving, admin);
  const { placements } = proposal;
  const adoptMs = await timed(async () => {
    const { clashes } = await admin.call('/edu/termPlan/adopt', { placements });
    if (clashes.length > 0) throw new Error(`${clashes.length} clashes were proposed`);
  });
  return {
    seconds: (await solving) / 1000,
    leftOut: proposal.unplaced.length,
    longestWait: Math.max(...waits),
    adoptSeconds: adoptMs / 1000,
    fet: HAS_FET ? fetSeconds(school, FET_LIMIT_SECONDS) : NaN,
  };
}

for (const { count, schools, targetSeconds } of SIZES)
  for (const kind of Object.keys(KINDS)) {
    const runs = [];
    await withServer(async ({ signIn }) => {
      const admin = await signIn('admin');
      for (const seed of range(1, schools + 1))
        runs.push(await measure(admin, plantedSchool(kind, count, seed)));
    });
    const each = (name) => runs.map((run) => run[name]);
    report(`${count} classes, ${kind}, ${schools} school(s)`, {
      [`Solving, median s (target ${targetSeconds})`]: median(each('seconds')),
      'Solving, longest s': Math.max(...each('seconds')),
      'Classes left out, most': Math.max(...each('leftOut')),
      'Another desk’s longest wait, ms': Math.max(...each('longestWait')),
      'Adopting, median s': median(each('adoptSeconds')),
      ...(HAS_FET && {
        'fet-cl, median s': median(each('fet')),
        'fet-cl, longest s': Math.max(...each('fet')),
      }),
    });
  }
