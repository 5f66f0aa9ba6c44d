// Children on a trial, at the door. They use no lesson, so every step is simply queued in turn.
import { dayIn } from '@shared/platform';
import { trialCheckIn, trialSteps, type CopiedTrial, type SentDeed } from '@shared/desk';
import { Declined, nameOfLesson, requireAllowed, standInsFor, type Bench } from './answering';
import type { WorkedCopy } from './worked-copy';

type Step = Omit<SentDeed<'trial'>, 'kind'>;

function afterStep(trial: CopiedTrial, { step, text = null }: Step, time: string): CopiedTrial {
  const present = { presence: 'here', departTime: null, collector: null } as const;
  const news: Record<Step['step'], Partial<CopiedTrial>> = {
    add: { ...present, arriveTime: time },
    undo: { ...present, presence: 'expected', arriveTime: null },
    noteCall: { callNote: text },
    depart: { presence: 'gone', departTime: time, collector: text },
    undoDeparture: present,
  };
  return { ...trial, ...news[step] };
}

export function todaysTrials({ copy, entries, now }: WorkedCopy): CopiedTrial[] {
  return copy.lessons
    .filter(({ day }) => day === dayIn(now))
    .flatMap(({ day, beginTime, trials }) =>
      trials.map((copied) => {
        const trial = entries.reduce(
          (soFar, { deed, time }) =>
            deed.kind === 'trial' && deed.trialId === copied.trialId
              ? afterStep(soFar, deed, time)
              : soFar,
          copied,
        );
        const isLate = trial.presence === 'expected' && now >= `${day} ${beginTime}`;
        return isLate ? { ...trial, presence: 'missing' } : trial;
      }),
    );
}

function requireTrial({ worked }: Bench, trialId: string): CopiedTrial {
  requireAllowed(worked(), 'trial');
  const trial = todaysTrials(worked()).find((one) => one.trialId === trialId);
  if (!trial) throw new Declined('本机的副本里没有今天的这次试听');
  return trial;
}

async function take(bench: Bench, step: Step): Promise<null> {
  const { name: childName, lessonId } = requireTrial(bench, step.trialId);
  const lesson = bench.worked().lesson(lessonId);
  const summary = `${trialSteps[step.step]} ${lesson ? nameOfLesson(lesson) : ''}`;
  await bench.record({ childName, summary, deed: { kind: 'trial', ...step } });
  return null;
}

export const trialStandIns = standInsFor(trialCheckIn, {
  async add({ trialId }, bench) {
    const isRepeat = requireTrial(bench, trialId).arriveTime !== null;
    if (!isRepeat) await take(bench, { trialId, step: 'add' });
    return { ...requireTrial(bench, trialId), isRepeat };
  },
  undo: ({ trialId }, bench) => take(bench, { trialId, step: 'undo' }),
  noteCall: ({ trialId, callNote: text }, bench) =>
    take(bench, { trialId, step: 'noteCall', text }),
  depart: ({ trialId, collector: text }, bench) => take(bench, { trialId, step: 'depart', text }),
  undoDeparture: ({ trialId }, bench) => take(bench, { trialId, step: 'undoDeparture' }),
});
