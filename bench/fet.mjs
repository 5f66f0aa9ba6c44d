// Gives a planted school to FET's command line, as a yardstick.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range, uniq } from 'es-toolkit';

export const HAS_FET = !spawnSync('fet-cl', ['--version']).error;

const gcd = (one, other) => (other ? gcd(other, one % other) : one);

/** A list repeats its tag. */
const xml = (fields) =>
  Object.entries(fields)
    .flatMap(([tag, values]) =>
      [values]
        .flat()
        .map((value) => `<${tag}>${typeof value === 'object' ? xml(value) : value}</${tag}>`),
    )
    .join('\n');

/** FET has periods and no clock, so a lesson and its break fill whole periods of the greatest length that allows. */
function fileOf({ classes, rooms, openings, gap, travel, campusCount, childCount }) {
  const period = classes.map(({ minutes }) => minutes + gap).reduce(gcd);
  const lengths = openings.map(({ from, to }) => (to - from + gap) / period);
  const hours = range(Math.max(...lengths));
  const named = (prefix, numbers) => numbers.map((at) => ({ Name: `${prefix}${at}` }));
  const must = (fields) => ({ Weight_Percentage: 100, ...fields, Active: true });
  const closed = lengths.flatMap((length, day) =>
    hours.slice(length).map((hour) => ({ Day: `d${day}`, Hour: `h${hour}` })),
  );
  const way = must({ Min_Gaps_Between_Building_Changes: Math.ceil((travel - gap) / period) });
  const body = xml({
    Days_List: { Number_of_Days: lengths.length, Day: named('d', range(lengths.length)) },
    Hours_List: { Number_of_Hours: hours.length, Hour: named('h', hours) },
    Subjects_List: { Subject: { Name: 'any' } },
    Teachers_List: { Teacher: named('t', uniq(classes.map(({ teacher }) => teacher))) },
    Students_List: { Year: named('s', range(childCount)) },
    Activities_List: {
      Activity: classes.map(({ teacher, children, minutes, capacity }, at) => ({
        Teacher: `t${teacher}`,
        Subject: 'any',
        Students: children.map((child) => `s${child}`),
        Duration: (minutes + gap) / period,
        Total_Duration: (minutes + gap) / period,
        Id: at + 1,
        Activity_Group_Id: 0,
        Number_Of_Students: capacity,
        Active: true,
      })),
    },
    Buildings_List: { Building: named('c', range(campusCount)) },
    Rooms_List: {
      Room: rooms.map((room, at) => ({
        Name: `r${at}`,
        Building: `c${room.campus}`,
        Capacity: room.capacity,
      })),
    },
    Time_Constraints_List: {
      ConstraintBasicCompulsoryTime: must({}),
      ConstraintBreakTimes: must({ Number_of_Break_Times: closed.length, Break_Time: closed }),
    },
    Space_Constraints_List: {
      ConstraintBasicCompulsorySpace: must({}),
      ConstraintTeachersMinGapsBetweenBuildingChanges: way,
      ConstraintStudentsMinGapsBetweenBuildingChanges: way,
      ConstraintActivityPreferredRooms: classes.map(({ campus, capacity }, at) => {
        const own = rooms.flatMap((room, id) =>
          room.campus === campus && room.capacity >= capacity ? `r${id}` : [],
        );
        return must({
          Activity_Id: at + 1,
          Number_of_Preferred_Rooms: own.length,
          Preferred_Room: own,
        });
      }),
    },
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<fet version="6.0.0">\n${body}\n</fet>`;
}

/** The seconds that it took to place every class, or infinity if `limitSeconds` were too few. */
export function fetSeconds(school, limitSeconds) {
  const folder = mkdtempSync(join(tmpdir(), 'campus-desk-fet-'));
  try {
    const file = join(folder, 'school.fet');
    writeFileSync(file, fileOf(school));
    const views = ['dayshorizontal', 'daysvertical', 'timehorizontal', 'timevertical'];
    const flags = [
      `--inputfile=${file}`,
      `--outputdir=${folder}`,
      `--timelimitseconds=${limitSeconds}`,
      ...views.map((view) => `--writetimetables${view}=false`),
    ];
    const start = performance.now();
    const { stdout } = spawnSync('fet-cl', flags, { encoding: 'utf8' });
    if (/time exceeded/i.test(stdout)) return Infinity;
    if (!/successful/i.test(stdout)) throw new Error(`fet-cl: ${stdout}`);
    return (performance.now() - start) / 1000;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
