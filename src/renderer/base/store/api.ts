import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { createApi, type BaseQueryFn } from '@reduxjs/toolkit/query/react';
import { Code, type Reply } from '@shared/platform';
import { endpointAt, topics, topicsReadBy } from '@shared/boot';
import { describeFailure, OFFLINE, type Failure } from '../failure';
import { feedback } from '../feedback';
import { bridge } from '../host/bridge';
import { raiseHostEvent } from '../host/use-host-event';
import { setLocked, untilUnlocked } from '../login/lock';
import { leaveEndedLogin } from '../login/sign-out';

export interface Call {
  path: string;
  input: Record<string, unknown>;
  /** The caller deals with a failure; nothing is announced. */
  quiet?: boolean;
}

/** Every query reads this, so that all can be repeated when the server comes back. */
export const EVERYTHING = 'everything';

export const connectivity = createSlice({
  name: 'connectivity',
  initialState: { isOffline: false },
  reducers: {
    changed: (_state, { payload: isOffline }: PayloadAction<boolean>) => ({ isOffline }),
  },
});

export function announce({ kind, message }: Failure, isCommand: boolean): void {
  if (kind === 'rejected' || kind === 'expired') void leaveEndedLogin(kind, message);
  else if (kind === 'refused') feedback.warning(message);
  else if (kind === 'error' || kind === 'misfit') feedback.error(message);
  else if (isCommand) feedback.warning(`${message}。已填写的内容还在，恢复后请再提交一次`);
  // The banner says the rest.
  else if (message !== OFFLINE) feedback.error(message);
}

/** A reading waits the lock out, since a screen that saw it fail would drop what was typed. */
async function request({ path, input }: Call, isCommand: boolean): Promise<Reply> {
  const { file, ...fields } = input;
  for (;;) {
    const reply = await bridge.request({ path, input: fields, file: file as File | undefined });
    if (reply.body?.code !== Code.locked) return reply;
    setLocked(true);
    if (isCommand) return reply;
    await untilUnlocked();
  }
}

const send: BaseQueryFn<Call, unknown, Failure> = async (call, { dispatch }) => {
  const { path, quiet } = call;
  const endpoint = endpointAt(path);
  const isCommand = endpoint.kind === 'command';
  const reply = await request(call, isCommand);
  const failure = describeFailure(reply);
  if (!failure) {
    if (isCommand && !quiet && !endpoint.isDraft && reply.body?.message) {
      const { result, message } = reply.body;
      feedback[endpoint.fallsShort?.(result) ? 'warning' : 'success'](message);
    }
    // Like another desk's change, which hidden tabs take in only when they are next shown.
    if (endpoint.isFrequent) raiseHostEvent('changedElsewhere', endpoint.topics);
    return { data: reply.body?.result ?? null };
  }
  if (failure.kind === 'offline') dispatch(connectivity.actions.changed(true));
  if (!quiet && !failure.consequences) announce(failure, isCommand);
  return { error: failure };
};

/** Two endpoints serve the whole contract, which says what each call reads and writes. */
export const api = createApi({
  baseQuery: send,
  tagTypes: [...topics, EVERYTHING],
  // Other desks change records too, so a cached answer is only shown while a new one is fetched.
  refetchOnMountOrArgChange: true,
  endpoints: (build) => ({
    read: build.query<unknown, Call>({
      query: (call) => call,
      providesTags: (_result, _failure, { path }) => [
        ...topicsReadBy(endpointAt(path)),
        EVERYTHING,
      ],
    }),
    write: build.mutation<unknown, Call>({
      query: (call) => call,
      // After a refusal too: it often means that what the screen shows is out of date.
      invalidatesTags(_result, failure, { path }) {
        const endpoint = endpointAt(path);
        const isSpared = failure
          ? failure.kind === 'offline' || failure.consequences
          : endpoint.isFrequent;
        return isSpared ? [] : [...endpoint.topics];
      },
    }),
  }),
});

/** RTK Query reports an exception in the bridge in a shape of its own. */
export function asFailure(error: object): Failure {
  return 'kind' in error ? (error as Failure) : { kind: 'error', message: '程序出错了，请重试' };
}
