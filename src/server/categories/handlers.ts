import type { categories } from '@shared/contract/categories';
import type { Handlers } from '../http/handler';

export const categoryHandlers: Handlers<typeof categories> = {};
