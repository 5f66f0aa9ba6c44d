import { useState } from 'react';
import { nanoid } from '@reduxjs/toolkit';
import {
  imports,
  type Endpoint,
  type ImportEnding,
  type ImportEndpoints,
  type ImportProgress,
  type ImportResult,
  type InputOf,
  type z,
} from '@shared/platform';
import type { Failure } from '@base/failure';
import { api } from '@base/store/api';
import { useAppDispatch } from '@base/store/store';
import { useCommand } from '../api/use-command';
import { useRead } from '../api/use-read';
import { useInterval } from '../hooks/use-interval';
import { useUnsaved } from '../page/own-tab';

export type ImportOrder = InputOf<ImportEndpoints['import']>;

type Job = Endpoint<z.ZodType, typeof ImportResult>;

interface Run<Order> {
  jobId: string;
  order: Order;
  /** Why its own answer will not come, which says nothing of the import itself. */
  loss?: Failure;
  ending?: ImportEnding;
}

interface ImportState<Order> {
  /** While it runs. */
  running?: { jobId: string; progress?: ImportProgress; isOutOfTouch: boolean };
  result?: ImportEnding['result'];
  failure?: { message: string; order: Order };
  start: (order: Order) => Promise<void>;
}

const ASK_EVERY_MS = 400;
const NEVER_ARRIVED = '文件没有传到服务器，没有导入任何内容';
const SAFE_TO_REPEAT = '已导入的会保留；再导入一次，就从没导入的继续';

const failed = (failure: string): ImportEnding => ({ result: null, failure });

function endingIn(progress: ImportProgress | undefined): ImportEnding | undefined {
  if (progress?.state === 'ended') return progress;
  if (progress?.state !== 'interrupted') return undefined;
  return failed(`服务器在处理了 ${progress.done} 行后中断了。${SAFE_TO_REPEAT}`);
}

/** Follows an import to its end: by its own answer or, if that is lost, by asking the server. */
export function useImport<E extends Job>(endpoint: E): ImportState<InputOf<E> & object> {
  const dispatch = useAppDispatch();
  const [run, setRun] = useState<Run<InputOf<E> & object>>();
  const send = useCommand<Job>(endpoint, { quiet: true });
  const cancel = useCommand(imports.cancel, { quiet: true });
  const jobId = run && !run.ending ? run.jobId : undefined;
  const asking = useRead(imports.progress, jobId ? { jobId } : null, { quiet: true });
  useUnsaved(Boolean(jobId));

  const note = (of: string, news: Pick<Run<never>, 'loss' | 'ending'>): void =>
    setRun((known) => (known?.jobId === of && !known.ending ? { ...known, ...news } : known));

  async function settle(): Promise<void> {
    if (!jobId) return;
    const { current: progress, failure } = asking;
    const ending = endingIn(progress);
    // A server that is merely busy looks interrupted too, but then the answer is still to come.
    if (ending && (run?.loss || progress?.state === 'ended')) {
      dispatch(api.util.invalidateTags([...endpoint.topics]));
      return note(jobId, { ending });
    }
    if (!run?.loss) return;
    if (failure?.kind === 'error')
      return note(jobId, { ending: failed(`${run.loss.message}。${SAFE_TO_REPEAT}`) });
    if (failure || progress?.state !== 'waiting') return;
    // Called off first, so that a file that is only late imports nothing either.
    if (progress.isCancelled)
      note(jobId, { ending: failed(`${run.loss.message}。${NEVER_ARRIVED}`) });
    else await cancel({ jobId });
  }
  useInterval(
    () => {
      asking.refetch();
      void settle();
    },
    jobId ? ASK_EVERY_MS : null,
  );

  async function start(order: InputOf<E> & object): Promise<void> {
    const started = { jobId: nanoid(), order };
    setRun(started);
    const answer = await send({ ...order, jobId: started.jobId });
    const { failure } = answer;
    if (!failure) note(started.jobId, { ending: { result: answer.result, failure: null } });
    else if (failure.kind === 'offline' || failure.kind === 'error')
      note(started.jobId, { loss: failure });
    else note(started.jobId, { ending: failed(failure.message) });
  }

  return {
    start,
    running: jobId
      ? { jobId, progress: asking.current, isOutOfTouch: asking.failure?.kind === 'offline' }
      : undefined,
    result: run?.ending?.result,
    failure: run?.ending?.failure ? { message: run.ending.failure, order: run.order } : undefined,
  };
}
