import { randomInt } from 'node:crypto';
import { limits, timestampOf } from '@shared/platform';
import { NO_SMS, type SettingsOf, type SmsMode } from '@shared/admin';
import { BRIEF_COST, hashPassword, verifyPassword } from '@shared/node/passwords';
import { Refusal, type Db, type PublicContext } from '@server/platform';
import { settingsOf } from '../../services/settings';
import { sendSmsCode } from '../../services/sms';
import { countAttempt } from './throttle';

/** What a code is good for, and nothing else. Someone who is registering has no account yet. */
export interface Binding {
  phone: string;
  purpose: SmsMode;
  userId: string | null;
}

type Step = (db: Db) => Promise<void>;

const WRONG_CODE = '验证码错误或已失效';

export async function requireSms({ db, installation }: PublicContext): Promise<SettingsOf<'sms'>> {
  const settings = await settingsOf(db, installation.dataDir, 'sms');
  if (!settings) throw new Refusal(`${NO_SMS}，请联系管理员`);
  return settings;
}

/** Sends a code, outside any transaction. The step that it returns puts it in place of the last. */
export async function sendCode(outside: PublicContext, binding: Binding): Promise<Step> {
  const settings = await requireSms(outside);
  const takeBack = await countAttempt(outside, 'codeFromAddress');
  await countAttempt(outside, 'codeToPhone', binding.phone).catch(async (error: unknown) => {
    await takeBack();
    throw error;
  });

  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const fresh = {
    ...binding,
    // A quick hash of six digits could be reversed long before the code expires.
    codeHash: await hashPassword(code, BRIEF_COST),
    triesLeft: limits.smsCodeTries,
    expireTime: timestampOf(outside.epochMs + limits.smsCodeLifeMs),
  };
  await sendSmsCode(settings, binding.phone, code);
  return async (db) => {
    await db
      .insertInto('smsCode')
      .values(fresh)
      .onConflict((conflict) => conflict.columns(['phone', 'purpose']).doUpdateSet(fresh))
      .execute();
  };
}

/**
 * Checks a code, outside any transaction so that a wrong try stays counted. The step that it
 * returns uses the code up. Without a binding the answer is that of a wrong code.
 */
export async function checkCode(
  outside: PublicContext,
  binding: Binding | undefined,
  { field, code }: { field: string; code: string },
): Promise<Step> {
  await requireSms(outside);
  const takeBack = await countAttempt(outside, 'wrongProof');
  const stored = binding && (await takeTry(outside, binding));
  if (!stored || !(await verifyPassword(code, stored.codeHash)))
    throw Refusal.at(field, WRONG_CODE);

  await takeBack();
  await outside.db
    .updateTable('smsCode')
    .set((eb) => ({ triesLeft: eb('triesLeft', '+', 1) }))
    .where('codeHash', '=', stored.codeHash)
    .execute();
  return async (db) => {
    const { numDeletedRows } = await db
      .deleteFrom('smsCode')
      .where('codeHash', '=', stored.codeHash)
      .executeTakeFirstOrThrow();
    if (numDeletedRows === 0n) throw Refusal.at(field, WRONG_CODE);
  };
}

/** One statement, so that guesses made at once cannot share a try. */
function takeTry(
  { db, now }: PublicContext,
  { phone, purpose, userId }: Binding,
): Promise<{ codeHash: string } | undefined> {
  return db
    .updateTable('smsCode')
    .set((eb) => ({ triesLeft: eb('triesLeft', '-', 1) }))
    .where('phone', '=', phone)
    .where('purpose', '=', purpose)
    .where('userId', userId ? '=' : 'is', userId)
    .where('triesLeft', '>', 0)
    .where('expireTime', '>', now)
    .returning('codeHash')
    .executeTakeFirst();
}
