import type { studentCare } from '@shared/contract/student-care';
import type { Handlers } from '../http/handler';

export const studentCareHandlers: Handlers<typeof studentCare> = {};
