import { LINK_HEADER, STUDY_PATH, type ResultOf } from '@shared/platform';
import type { study } from '@shared/study';
import { callsBehind } from '@phone';

type Calls = typeof study;
export type Result<Name extends keyof Calls> = ResultOf<Calls[Name]>;

export const { useRead, useSend, send } = callsBehind<Calls>({
  path: STUDY_PATH,
  header: LINK_HEADER,
});
