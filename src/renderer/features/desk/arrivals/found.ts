// What a search at the door has found, and whom its Enter was meant for.
import { formatYuan, type ResultOf } from '@shared/platform';
import type { checkIn, Presence, Visitor } from '@shared/desk';
import type { Whose } from './whose';

export type Found = ResultOf<typeof checkIn.find>;
export type Trial = Found['trials'][number];

export interface Outcome {
  type: 'success' | 'warning' | 'error' | 'info';
  title: string;
}

/** One child at one lesson, which is what is checked in. */
export interface Visit {
  key: string;
  whose: Whose;
  name: string;
  clazzName: string;
  classroomName: string | null;
  beginTime: string;
  presence: Presence;
  arriveTime: string | null;
  departTime: string | null;
  isAtHand: boolean;
}

export const visitOf = (
  { studentId, name, lessonAtHand }: Visitor,
  lesson: Visitor['lessons'][number],
): Visit => ({
  ...lesson,
  key: `${studentId} ${lesson.id}`,
  whose: { studentId, id: lesson.id },
  name,
  isAtHand: lesson.id === lessonAtHand,
});

export const visitOfTrial = ({ lesson, trialId, ...trial }: Trial): Visit => ({
  ...lesson,
  ...trial,
  key: trialId,
  whose: { trialId },
});

/** For each child found, today's. */
const visitsOfEach = ({ visitors, trials }: Pick<Found, 'visitors' | 'trials'>): Visit[][] => [
  ...visitors.map((visitor) => visitor.lessons.map((lesson) => visitOf(visitor, lesson))),
  ...trials.map((trial) => [visitOfTrial(trial)]),
];

/** In the order of their numbers on the screen. */
export const awaitedIn = (found: Found): Visit[] =>
  visitsOfEach(found)
    .flat()
    .filter(({ presence }) => presence !== 'here' && presence !== 'gone');

export function alertsOn({ careNote, arrearsAmount, unpaidLessons }: Visitor): string[] {
  const alerts = [
    careNote,
    arrearsAmount && `欠费 ${formatYuan(arrearsAmount)} 元`,
    unpaidLessons && `${unpaidLessons} 节课未缴费`,
  ];
  return alerts.filter((alert) => typeof alert === 'string');
}

const stop = (title: string): Outcome => ({ type: 'error', title });

/** The visit to check in, if there is no doubt of it. Otherwise, what to tell the clerk. */
export function meantBy(typed: string, found: Found): Visit | Outcome {
  const { trials, isCard, hasMore } = found;
  const visitors = found.visitors.filter(({ isSibling }) => !isSibling);
  const names = [...visitors, ...trials].map(({ name }) => name);
  if (names.length === 0) return stop(`找不到“${typed}”`);
  const due = (among: Parameters<typeof visitsOfEach>[0]): Visit[][] =>
    visitsOfEach(among).filter((visits) => visits.length > 0);
  const [visits] = due({ visitors, trials });
  if (!visits) return stop(`${names.length === 1 ? names[0] : '找到的学员'}今天没有课`);

  // Whoever asks after 张三, who has no lesson today, does not mean 张三丰.
  const isOthers = visitors.some(({ name, lessons }) => name === typed && lessons.length === 0);
  const isAlone = due(isCard ? { visitors, trials } : found).length === 1;
  const isPlain = isAlone && !hasMore && !isOthers && typed.length > 1;
  const atHand = isPlain && visits.find(({ isAtHand }) => isAtHand);
  if (atHand) return atHand;
  const inside = isPlain && visits.find(({ presence }) => presence === 'here');
  if (inside) return { type: 'info', title: `${inside.name}还在校内。家长来接时点“接走”` };
  return awaitedIn(found).length > 0
    ? stop('还没有签到。是谁、哪节课？点“签到”，或按 Alt 加数字')
    : { type: 'info', title: '都已经签过到了' };
}
