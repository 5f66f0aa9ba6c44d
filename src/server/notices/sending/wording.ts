import { BY_THEMSELVES } from '@shared/desk';
import type { NewsKind, NoticeKind } from '@shared/notices';
import type { Tables } from '@server/platform';

/** In the order in which the settings name a template's fields. A departure has its collector for a place. */
export type Facts = [student: string, className: string, time: string, place: string];

type Worded = Exclude<NoticeKind, NewsKind>;

const sentences: Record<Worded, (className: string, time: string, place: string) => string> = {
  classBegin: (className, time, place) => `${className}将于${time}开班，地点是${place}`,
  classChange: (className, time, place) =>
    `${className}的上课安排有调整，请于${time}来上课，地点是${place}`,
  lessonBegin: (className, time, place) => `${className}将于${time}上课，地点是${place}`,
  arrival: (_className, time, place) => `孩子已于${time}到达${place}`,
  departure: (_className, time, collector) =>
    `孩子已于${time}${collector === BY_THEMSELVES ? collector : `由${collector}接走`}`,
};

export const greeting = (student: string, sentence: string): string =>
  `${student}家长您好：${sentence}。`;

export function textOf(kind: Worded, [student, ...about]: Facts): string {
  return greeting(student, sentences[kind](...about));
}

/** In the one form that WeChat's time fields take: 2026年10月1日 15:01. */
export function timeFact(date: string, time: string | null): string {
  const [year, month, day] = date.split('-').map(Number);
  return [`${year}年${month}月${day}日`, time].filter(Boolean).join(' ');
}

const screens: Partial<Record<NoticeKind, string>> = {
  classBegin: 'lessons',
  classChange: 'lessons',
  lessonBegin: 'lessons',
  timeChange: 'lessons',
  lessonUsed: 'history',
  arrival: 'history',
  departure: 'history',
};

/** Where on the family's page a notice leads. Nothing is its home screen. */
export function placeOf(kind: NoticeKind, studentId: string): string[] {
  const screen = screens[kind];
  return screen ? [screen, studentId] : [];
}

/** For a list of consequences. */
export const describeMessage = ({
  recipient,
  text,
}: Pick<Tables['message'], 'recipient' | 'text'>): { text: string } => ({
  text: recipient ? `（${recipient}）${text}` : text,
});
