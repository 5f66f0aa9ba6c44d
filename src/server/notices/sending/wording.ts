import type { NoticeKind } from '@shared/notices';

/** In the order in which the settings name a template's fields. */
export type Facts = [student: string, className: string, time: string, place: string];

const sentences: Record<NoticeKind, (className: string, time: string) => string> = {
  classBegin: (className, time) => `${className}将于${time}开班`,
  classChange: (className, time) => `${className}的上课安排有调整，请于${time}来上课`,
  lessonBegin: (className, time) => `${className}将于${time}上课`,
};

export function textOf(kind: NoticeKind, [student, className, time, place]: Facts): string {
  return `${student}家长您好：${sentences[kind](className, time)}，地点是${place}。`;
}

/** In the one form that WeChat's time fields take: 2026年10月1日 15:01. */
export function timeFact(date: string, time: string | null): string {
  const [year, month, day] = date.split('-').map(Number);
  return [`${year}年${month}月${day}日`, time].filter(Boolean).join(' ');
}
