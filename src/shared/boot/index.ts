import { platformCalls, type Endpoint, type Topic } from '@shared/platform';
import { adminCalls, captcha } from '@shared/admin';
import { studentCalls } from '@shared/students';
import { curriculumCalls } from '@shared/curriculum';
import { teachingCalls } from '@shared/teaching';
import { moneyCalls } from '@shared/money';
import { deskCalls, offlineDesk } from '@shared/desk';
import { studyCalls } from '@shared/study';
import { examCalls } from '@shared/exams';
import { familyCalls } from '@shared/family';
import { noticeCalls } from '@shared/notices';
import { overviewCalls } from '@shared/overview';
import { planningCalls } from '@shared/planning';
import { bookCalls } from '@shared/books';
import { movingCalls } from '@shared/moving';

/** Every call that the server answers, by feature. */
export const contract = {
  ...platformCalls,
  ...adminCalls,
  ...studentCalls,
  ...curriculumCalls,
  ...teachingCalls,
  ...moneyCalls,
  ...deskCalls,
  ...studyCalls,
  ...examCalls,
  ...familyCalls,
  ...noticeCalls,
  ...overviewCalls,
  ...planningCalls,
  ...bookCalls,
  ...movingCalls,
};

export const endpoints: Endpoint[] = Object.values(contract).flatMap((feature) =>
  Object.values<Endpoint>({ ...feature }),
);

export const topics: Topic[] = [...new Set(endpoints.flatMap((endpoint) => endpoint.topics))];

export const topicsReadBy = (query: Endpoint): readonly Topic[] =>
  query.readsEverything ? topics : query.topics;

const callable = new Map<string, Endpoint>(
  [...endpoints, captcha, ...Object.values<Endpoint>(offlineDesk)].map((endpoint) => [
    endpoint.path,
    endpoint,
  ]),
);

export function endpointAt(path: string): Endpoint {
  const endpoint = callable.get(path);
  if (!endpoint) throw new Error(`The contract has no call at ${path}`);
  return endpoint;
}
