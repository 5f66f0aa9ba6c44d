import { maskPhones } from '@shared/platform';
import { Mobile, NewUsername, NO_REGISTRATION, SmsMode, type signIn } from '@shared/admin';
import { hashPassword } from '@shared/node/passwords';
import {
  deleteRows,
  findRow,
  Refusal,
  requireFreeDetails,
  type Db,
  type Handlers,
  type Parsed,
  type PublicContext,
} from '@server/platform';
import { casOf, holderOfTicket } from '../../services/cas';
import { isSwitchedOn } from '../../services/settings';
import { addRegistration } from '../../users/registrations';
import { setPassword } from '../accounts';
import { openLogin } from '../logins';
import { checkCode, requireSms, sendCode, type Binding } from './codes';
import { maskUsername, NO_OWNER, phoneOwnerOf, type PhoneOwner } from './phone-owners';
import { countAttempt } from './throttle';

type Clues = Parameters<typeof phoneOwnerOf>[1];

async function requireRegistrationOpen(db: Db): Promise<void> {
  if (!(await isSwitchedOn(db, 'registration'))) throw new Refusal(NO_REGISTRATION);
}

async function lookUpOwner(outside: PublicContext, clues: Clues): Promise<PhoneOwner> {
  await requireSms(outside);
  await countAttempt(outside, 'lookUp');
  const owner = await phoneOwnerOf(outside, clues);
  if (!owner) throw new Refusal(NO_OWNER);
  return owner;
}

async function bindingFor(
  outside: PublicContext,
  { mobile: phone, smsmode: purpose, username }: Parsed<typeof signIn.sendCode>,
): Promise<Binding> {
  if (purpose !== SmsMode.reset && !Mobile.safeParse(phone).success)
    throw Refusal.at('mobile', '请输入完整的手机号');
  if (purpose !== SmsMode.register) {
    const owner = await lookUpOwner(outside, { phone, username });
    return { phone: owner.phone, purpose, userId: owner.userId };
  }
  await requireRegistrationOpen(outside.db);
  await countAttempt(outside, 'lookUp');
  await requireFreeDetails(outside.db, { phone });
  return { phone, purpose, userId: null };
}

/** Checks a code sent to a member of staff. The step that it returns uses it up, and says whose it was. */
async function proveOwner(
  outside: PublicContext,
  purpose: SmsMode,
  clues: Clues,
  proof: Parameters<typeof checkCode>[2],
): Promise<(context: PublicContext) => Promise<PhoneOwner>> {
  const owner = await phoneOwnerOf(outside, clues);
  const useUp = await checkCode(outside, owner && { ...owner, purpose }, proof);
  return async (context) => {
    await useUp(context.db);
    // The account may have been frozen, or given another number, while the code was being checked.
    const still = owner && (await phoneOwnerOf(context, owner));
    if (!still) throw new Refusal(NO_OWNER);
    return still;
  };
}

export const signInHandlers: Handlers<typeof signIn> = {
  sendCode: {
    async prepare(input, outside) {
      const store = await sendCode(outside, await bindingFor(outside, input));
      return ({ db }) => store(db);
    },
  },

  bySms: {
    async prepare({ mobile: phone, captcha: code }, outside) {
      const claim = await proveOwner(outside, SmsMode.login, { phone }, { field: 'captcha', code });
      return async (context) => openLogin(context, (await claim(context)).userId);
    },
  },

  byCas: {
    async prepare({ ticket }, outside) {
      const cas = await casOf(outside.db);
      if (!cas) throw new Refusal('本机构没有开通统一身份认证');
      const takeBack = await countAttempt(outside, 'wrongProof');
      const holder = await holderOfTicket(cas, ticket);
      if (!holder) throw new Refusal('登录凭据无效或已过期，请重新登录');
      await takeBack();

      // Lowering the case of other scripts can give Latin letters, and so someone else's name.
      const username = /^[ -~]+$/.test(holder) ? NewUsername.safeParse(holder).data : undefined;
      return async (context) => {
        const account = await findRow(context.db, 'account', { username: username ?? '' }, ['id']);
        if (!account) throw new Refusal('这个统一账号在本系统还没有对应的员工，请联系管理员开通');
        return openLogin(context, account.id);
      };
    },
  },

  register: {
    async prepare({ password, smscode: code, ...applicant }, outside) {
      await requireRegistrationOpen(outside.db);
      await countAttempt(outside, 'lookUp');
      await requireFreeDetails(outside.db, applicant);

      // Without SMS nobody can prove a number, and approval is the only guard.
      const needsCode = await isSwitchedOn(outside.db, 'sms');
      if (needsCode && !code) throw Refusal.at('smscode', '请输入验证码!');
      const binding = { phone: applicant.phone, purpose: SmsMode.register, userId: null };
      const useUp =
        needsCode && code ? await checkCode(outside, binding, { field: 'smscode', code }) : null;
      await countAttempt(outside, 'registration');
      const passwordHash = await hashPassword(password);

      return async (context) => {
        await useUp?.(context.db);
        await addRegistration(context, { ...applicant, passwordHash });
      };
    },
  },

  async isFree(details, context) {
    await countAttempt(context, 'lookUp');
    await requireFreeDetails(context.db, details);
    return true;
  },

  async findAccount(clues, context) {
    const { username, phone } = await lookUpOwner(context, clues);
    return clues.phone
      ? { username: maskUsername(username), phone }
      : { username, phone: maskPhones(phone) };
  },

  verifyPhone: {
    async prepare({ smscode: code, ...clues }, outside) {
      await proveOwner(outside, SmsMode.reset, clues, { field: 'smscode', code });
      return () => Promise.resolve(code);
    },
  },

  resetPassword: {
    async prepare({ smscode: code, password, ...clues }, outside) {
      const claim = await proveOwner(outside, SmsMode.reset, clues, { field: 'smscode', code });
      const passwordHash = await hashPassword(password);
      return async (context) => {
        const { userId, username } = await claim(context);
        // Whoever forgot a password has probably just been locked out for guessing at it.
        await deleteRows(context.db, 'loginFailure', { username });
        return setPassword(context, userId, passwordHash);
      };
    },
  },
};
