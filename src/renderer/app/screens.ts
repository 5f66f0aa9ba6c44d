import type { ComponentType } from 'react';
import type { ScreenName } from '@shared/platform';
import { platformScreens } from '@features/platform';
import { adminScreens } from '@features/admin';
import { studentScreens } from '@features/students';
import { curriculumScreens } from '@features/curriculum';
import { teachingScreens } from '@features/teaching';
import { moneyScreens } from '@features/money';
import { deskScreens } from '@features/desk';
import { studyScreens } from '@features/study';
import { examScreens } from '@features/exams';
import { familyScreens } from '@features/family';
import { noticeScreens } from '@features/notices';
import { overviewScreens } from '@features/overview';
import { planningScreens } from '@features/planning';
import { bookScreens } from '@features/books';
import { movingScreens } from '@features/moving';
import { pageScreens } from '../pages/manifest';
import { NotFound } from './shell/NotFound';

/** What a menu entry's `component` may name. Each screen is loaded when it is first opened. */
export const screens: Record<string, ComponentType> = {
  NotFound,
  ...platformScreens,
  ...adminScreens,
  ...studentScreens,
  ...curriculumScreens,
  ...teachingScreens,
  ...moneyScreens,
  ...deskScreens,
  ...studyScreens,
  ...examScreens,
  ...familyScreens,
  ...noticeScreens,
  ...overviewScreens,
  ...planningScreens,
  ...bookScreens,
  ...movingScreens,
  ...pageScreens,
} satisfies Record<ScreenName | 'NotFound', ComponentType>;
