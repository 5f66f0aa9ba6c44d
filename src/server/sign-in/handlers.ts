import type { signIn } from '@shared/contract/sign-in';
import type { Handlers } from '../http/handler';

export const signInHandlers: Handlers<typeof signIn> = {};
