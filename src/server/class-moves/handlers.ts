import type { classMoves } from '@shared/contract/class-moves';
import type { Handlers } from '../http/handler';

export const classMoveHandlers: Handlers<typeof classMoves> = {};
