// What crosses to the solver's thread and back. Times are minutes into a day, and days are counted from 1970.

export interface Hours {
  weekday: number;
  from: number;
  to: number;
}

/** A teacher or a room that a class could have. Null where it needs none. */
export interface Offer {
  id: string | null;
  cost: number;
}

export interface Task {
  campusId: string;
  minutes: number;
  timesAWeek: number;
  lessonCount: number;
  /** For Monday to Sunday, the first `lessonCount` days on which it could meet. */
  days: number[][];
  openings: Hours[];
  latestEnd: number;
  teachers: Offer[];
  rooms: Offer[];
  children: string[];
  wished: { weekdays: number[]; start: number } | null;
  isPinned: boolean;
}

/** The lessons already there that one class has at one hour of the week. */
export interface Commitment extends Hours {
  classId: string;
  campusId: string;
  days: number[];
}

export interface Problem {
  tasks: Task[];
  gap: number;
  /** Between any two campuses. */
  travel: Record<string, Record<string, number>>;
  /** By the id of a teacher, a room or a child. */
  commitments: Map<string, Commitment[]>;
  teacherHours: Map<string, Hours[]>;
  /** By child, for those who have one. */
  families: Map<string, string>;
}

export type Party = 'teacher' | 'room' | 'child';

/** Why a teacher, a room or a child is not free: a lesson, another task or, with neither, a teacher's hours. */
export interface Obstacle {
  party: Party;
  id: string;
  classId?: string;
  task?: number;
  /** The two do not overlap, but leave too little time between them. */
  lacks?: 'break' | 'travel';
}

export interface Hindrance {
  /** How many times the opening hours and the legal end leave it. */
  timeCount: number;
  /** How many of those each party rules out. */
  ruledOut: Record<Party, number>;
  /** The time with the least in its way. */
  nearest: { weekdays: number[]; start: number; obstacles: Obstacle[] } | null;
}

export interface Placed {
  weekdays: number[];
  start: number;
  teacherId: string | null;
  roomId: string | null;
}

export interface Solution {
  /** One for each task. */
  outcomes: (Placed | Hindrance)[];
  /** The search was stopped by the clock, and might have placed more. */
  isCutShort: boolean;
}

/** The least time between two lessons of one teacher, room or child. */
export function breakBetween({ gap, travel }: Problem, one: string, other: string): number {
  return one === other ? gap : Math.max(gap, travel[one]?.[other] ?? 0);
}
