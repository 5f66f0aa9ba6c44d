// How a call is answered at the desk: checked by its own schema, and in the server's kind of reply.
import {
  Code,
  fieldErrorsOf,
  NO_PERMISSION,
  type Endpoint,
  type Envelope,
  type Reply,
  type ResultOf,
  type z,
} from '@shared/platform';
import type {
  CopiedChild,
  CopiedLesson,
  CopiedSeat,
  DeedKind,
  QueuedEntry,
  SentDeed,
} from '@shared/desk';
import type { Shift } from '../queue';
import type { WorkedCopy } from './worked-copy';

export class Declined extends Error {
  readonly details: Partial<Envelope>;

  constructor(message: string, details: Partial<Envelope> = {}) {
    super(message);
    this.details = details;
  }

  static at(field: string, message: string): Declined {
    return new Declined(message, { fieldErrors: [{ path: [field], message }] });
  }
}

type Draft = Pick<QueuedEntry, 'summary' | 'childName'> & { deed: SentDeed };

/** What a stand-in for a call has to work with. */
export interface Bench {
  /** Read afresh after a change. */
  worked: () => WorkedCopy;
  /** The keys of the consequences that the user has accepted. */
  accepted: unknown;
  /** Resolves once the entry is on the disk. */
  record: (draft: Draft) => Promise<QueuedEntry>;
  amend: (change: (shift: Shift) => Partial<Shift>) => Promise<Shift>;
}

export type StandIns<Calls> = {
  [Name in keyof Calls]?: Calls[Name] extends Endpoint
    ? (
        input: z.output<Calls[Name]['input']>,
        bench: Bench,
      ) => ResultOf<Calls[Name]> | Promise<ResultOf<Calls[Name]>>
    : never;
};

export type StandIn = (input: unknown, bench: Bench) => unknown;

/** By path. */
export const standInsFor = <Calls extends Record<string, Endpoint>>(
  calls: Calls,
  standIns: StandIns<Calls>,
): [string, StandIn][] =>
  // The type above has paired each with its call.
  Object.entries(standIns).map(([name, standIn]) => [calls[name]?.path ?? '', standIn as StandIn]);

export async function answerWith(
  endpoint: Endpoint,
  input: Record<string, unknown>,
  work: (parsed: unknown) => unknown,
): Promise<Reply> {
  try {
    const { data, error } = endpoint.input.safeParse(input);
    const fieldErrors = error && fieldErrorsOf(error);
    if (fieldErrors) throw new Declined(fieldErrors[0]?.message ?? '', { fieldErrors });
    const result = await work(data);
    return { status: 200, body: { success: true, code: Code.ok, message: endpoint.done, result } };
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    const { message, details } = error;
    return { status: 200, body: { success: false, code: Code.refused, message, ...details } };
  }
}

export function requireAllowed({ copy }: WorkedCopy, kind: DeedKind): void {
  if (!copy.allowed.includes(kind)) throw new Declined(NO_PERMISSION, { code: Code.forbidden });
}

export function requireChild(worked: WorkedCopy, studentId?: string | null): CopiedChild {
  const child = worked.child(studentId);
  if (!child) throw new Declined('本机的副本里没有这位学员');
  return child;
}

export interface Sitting {
  lesson: CopiedLesson;
  seat: CopiedSeat;
  child: CopiedChild;
}

export function requireSitting(worked: WorkedCopy, lessonId: string, studentId: string): Sitting {
  const [lesson, child] = [worked.lesson(lessonId), requireChild(worked, studentId)];
  const seat = lesson?.seats.find((one) => one.studentId === studentId);
  if (!lesson || !seat) throw new Declined(`${child.name}不在本机副本里这节课的名单上`);
  return { lesson, seat, child };
}

export const nameOfLesson = ({ day, beginTime, clazzName }: CopiedLesson): string =>
  `${day.slice(5)} ${beginTime} ${clazzName}`;
