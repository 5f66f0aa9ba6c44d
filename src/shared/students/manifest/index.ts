import { attachments } from '../attachments';
import { customFields } from '../custom-fields/contract';
import { families, guardians } from '../families';
import { gradeSteps } from '../grade-steps';
import { privacy } from '../privacy';
import { students } from '../records/contract';
import { studentSheets } from '../records/sheet';
import type { studentMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    students: { menu: typeof studentMenu; topics: 'student' | 'customField' };
  }
}

export const studentCalls = {
  privacy,
  students,
  studentSheets,
  families,
  guardians,
  attachments,
  customFields,
  gradeSteps,
};
