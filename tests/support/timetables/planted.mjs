// Schools made around a timetable that works, so that a solver which leaves a class out has missed it.
// Plain JavaScript, since the benchmark uses it too. Times are minutes into a day.

const TRAVEL_MINUTES = 45;
const CLASSES_A_CAMPUS = 40;
const ROOM_SIZES = [12, 16, 20, 30];

/** `lengths` share each opening, a break apart. Five rooms hold a campus's classes with room to spare, four with none. */
export const KINDS = {
  loose: {
    rooms: 6,
    teachers: 9,
    gap: 0,
    days: [
      [90, 90, 60],
      [120, 60, 90],
      [60, 90, 90],
    ],
  },
  tight: {
    rooms: 4,
    teachers: 5,
    gap: 10,
    days: [
      [90, 90],
      [90, 90, 90, 90],
      [90, 90, 90, 90],
    ],
  },
  mixed: {
    rooms: 4,
    teachers: 5,
    gap: 0,
    days: [
      [60, 120],
      [60, 90, 90, 120],
      [60, 90, 90, 120],
    ],
  },
};

function randomFrom(seed) {
  let state = seed * 7919;
  return (count) => (state = (state * 48_271) % 2_147_483_647) % count;
}

const shuffled = (items, random) =>
  items
    .map((item) => [random(1e9), item])
    .toSorted(([one], [other]) => one - other)
    .map(([, item]) => item);

function collide(one, other, gap) {
  const pause = one.campus === other.campus ? gap : TRAVEL_MINUTES;
  const isAtOnce =
    one.start < other.start + other.minutes + pause &&
    other.start < one.start + one.minutes + pause;
  return one.weekday === other.weekday && isAtOnce;
}

/** Campuses, rooms, teachers and children are numbers. A class's `weekday`, `start` and `room` are the planted answer. */
export function plantedSchool(kind, classCount, seed) {
  const { rooms: roomCount, teachers: teacherCount, gap, days } = KINDS[kind];
  const random = randomFrom(seed);
  const openings = days.map((lengths, at) => {
    const to = (at === 0 ? 960 : 540) + lengths.reduce((sum, minutes) => sum + minutes + gap, -gap);
    return { weekday: 5 + at, from: at === 0 ? 960 : 540, to };
  });
  const campusCount = Math.ceil(classCount / CLASSES_A_CAMPUS);
  const rooms = Array.from({ length: campusCount * roomCount }, (_, at) => ({
    campus: Math.floor(at / roomCount),
    capacity: ROOM_SIZES[(at % roomCount) % ROOM_SIZES.length],
  }));
  const places = rooms.flatMap(({ campus, capacity }, room) =>
    openings.flatMap(({ weekday, from }, at) => {
      let next = from;
      return shuffled(days[at], random).map((minutes) => {
        const start = next;
        next += minutes + gap;
        return {
          campus,
          room,
          weekday,
          start,
          minutes,
          capacity: capacity - 4 * random(2),
          children: [],
        };
      });
    }),
  );
  const classes = Array.from({ length: campusCount }, (_, campus) =>
    shuffled(
      places.filter((place) => place.campus === campus),
      random,
    ).slice(0, CLASSES_A_CAMPUS),
  )
    .flat()
    .slice(0, classCount);

  // In order of time, so that a campus's own teachers are always enough. One class in ten has the next campus's.
  const inOrder = classes.toSorted((one, other) => one.start - other.start);
  const isFree = (one, isTheirs) =>
    !classes.some((other) => isTheirs(other) && collide(one, other, gap));
  const staffOf = (campus) =>
    shuffled(
      Array.from({ length: teacherCount }, (_, at) => campus * teacherCount + at),
      random,
    );
  const freeTeacher = (one, campus) =>
    staffOf(campus).find((teacher) => isFree(one, (other) => other.teacher === teacher));
  for (const one of inOrder) one.teacher = freeTeacher(one, one.campus);
  for (const one of inOrder.filter(() => campusCount > 1 && random(10) === 0))
    one.teacher = freeTeacher(one, (one.campus + 1) % campusCount) ?? one.teacher;

  // Each child takes up to three classes, now and then one at another campus.
  const childCount = classes.length;
  for (let child = 0; child < childCount; child++) {
    const near = classes.filter(({ campus }) => campus === classes[child].campus);
    for (const among of [near, near, random(5) === 0 ? classes : near].slice(random(2))) {
      const one = among[random(among.length)];
      if (
        one.children.length < one.capacity &&
        isFree(one, (other) => other.children.includes(child))
      )
        one.children.push(child);
    }
  }
  return {
    openings,
    gap,
    travel: TRAVEL_MINUTES,
    campusCount,
    rooms,
    childCount,
    classes: shuffled(classes, random),
  };
}
