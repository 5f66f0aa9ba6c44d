import { useState } from 'react';
import type { Endpoint } from '@shared/platform';
import type { Lesson, LessonEvent } from '@shared/curriculum';
import { feedback } from '@base/feedback';
import { useCommand } from '../api/use-command';

export interface PlanSource {
  /** All of the course's, in teaching order. */
  lessons: Lesson[];
  events: LessonEvent[];
  calls: { place: Endpoint; remove: Endpoint; setTime?: Endpoint };
  /** Sent with each call, to say whose dates these are. */
  scope: object;
}

export interface PlannedLesson {
  lessonId: string;
  label: string;
  lessonDuration: number;
  /** That of its event. This and the date are absent while it is unscheduled. */
  id?: string;
  startDate?: string;
  beginTime?: string | null;
}

interface Plan {
  lessons: PlannedLesson[];
  move: (lessonId: string, startDate: string) => Promise<void>;
  remove: (lesson: PlannedLesson) => Promise<void>;
}

/** A move shows at once. It stands until the server's next answer, and is taken back if it fails. */
export function usePlan({ lessons, events, calls, scope }: PlanSource): Plan {
  const place = useCommand(calls.place);
  const unplace = useCommand(calls.remove);
  const [early, setEarly] = useState<{
    over: LessonEvent[];
    days: Record<string, string | undefined>;
  }>();

  function show(lessonId: string, day: string | undefined): void {
    setEarly((shown) => ({
      over: events,
      days: { ...(shown?.over === events && shown.days), [lessonId]: day },
    }));
  }

  const days = early?.over === events ? early.days : {};
  return {
    lessons: lessons.map(({ id, title, lessonDuration }, at) => {
      const event = events.find(({ lessonId }) => lessonId === id);
      const startDate = days[id] ?? event?.startDate;
      return { lessonId: id, label: `${at + 1}. ${title}`, lessonDuration, ...event, startDate };
    }),

    async move(lessonId, startDate) {
      show(lessonId, startDate);
      const { failure } = await place({ ...scope, lessonId, startDate });
      if (failure) show(lessonId, undefined);
    },

    async remove({ lessonId, label, startDate }) {
      const question = { title: '是否移除?', content: `${label}（${startDate}）` };
      if (await feedback.confirm(question)) await unplace({ ...scope, lessonId });
    },
  };
}
