import type { classTeachers } from '@shared/contract/class-teachers';
import type { Handlers } from '../http/handler';

export const classTeacherHandlers: Handlers<typeof classTeachers> = {};
