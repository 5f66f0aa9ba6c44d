import { DAY_MS, timestampOf } from '@shared/platform';
import type { wechat } from '@shared/notices';
import {
  can,
  Refusal,
  worksAt,
  type Context,
  type Handlers,
  type Parsed,
  type Tables,
} from '@server/platform';
import {
  createQrCode,
  familyAddressOf,
  maySetUpServices,
  settingsOf,
  WechatFailure,
} from '@server/admin';
import { refuseIfAnonymised, requireStudent, type StudentRow } from '@server/students';
import { chosenGuardian, guardiansOfChild, issueLink, nameOfGuardian } from '@server/family';
import { childrenOfBinding } from './binding';
import { boundTo } from './recipients';
import { newScene } from './scenes';
import { unbind } from './unbinding';

// Long enough to send a picture of it to a parent who is not at the desk.
export const CODE_LIFE_MS = DAY_MS;

/** A clerk could scan the code too, so it leads to a link only if they may be shown that link. */
const leadsToLink = ({ caller }: Context, student: StudentRow): boolean =>
  can(caller, 'student:familyLink') && worksAt(caller, student.schoolId);

async function holderOf(
  input: Parsed<typeof wechat.createCode>,
  context: Context,
): Promise<Pick<Tables['wechatScene'], 'studentId' | 'guardianId' | 'linkId'>> {
  const { studentId } = input;
  const student = await requireStudent(context.db, studentId);
  await refuseIfAnonymised(context.unruled, studentId);
  // An archived child is nobody's on the family's page.
  if (student.archiveTime) return { studentId, guardianId: null, linkId: null };
  const { id: guardianId } = await chosenGuardian(context.db, studentId, input.guardianId);
  const link = leadsToLink(context, student) ? await issueLink(context, input) : undefined;
  return { studentId, guardianId, linkId: link?.id ?? null };
}

export const wechatHandlers: Handlers<typeof wechat> = {
  async bindings({ studentId }, { db }) {
    await requireStudent(db, studentId);
    const guardians = await guardiansOfChild(db, studentId);
    const usual = guardians[0] && (await chosenGuardian(db, studentId));
    return {
      bindings: (await boundTo(db, [studentId])).map((bound) => ({
        ...bound,
        hasLink: bound.linkId !== null,
      })),
      guardians: guardians.map((guardian) => ({
        id: guardian.id,
        label: nameOfGuardian(guardian),
        isDefault: guardian.id === usual?.id,
      })),
    };
  },

  createCode: {
    async prepare(input, { db: outside, unruled, epochMs, caller, installation }) {
      await requireStudent(outside, input.studentId);
      await refuseIfAnonymised(unruled, input.studentId);
      const settings = await settingsOf(outside, installation.dataDir, 'wechat');
      if (!settings || !(await familyAddressOf(outside))) {
        throw new Refusal(
          '本机构还没有开通微信通知。请管理员在“登录与外部服务”里设置公网地址和微信服务号',
        );
      }
      const scene = newScene();
      const url = await createQrCode(settings, epochMs, scene, CODE_LIFE_MS).catch(
        (error: unknown) => {
          const { message, inFull } = WechatFailure.caught(error);
          throw new Refusal(`二维码没有生成：${maySetUpServices(caller) ? inFull : message}`);
        },
      );
      const expireTime = timestampOf(epochMs + CODE_LIFE_MS);
      return async (context) => {
        const holder = await holderOf(input, context);
        await context.unruled
          .insertInto('wechatScene')
          .values({ ...holder, scene, expireTime })
          .execute();
        const childNames = (await childrenOfBinding(context.db, holder)).map(({ name }) => name);
        return { url, expireTime, bindingId: scene, hasLink: holder.linkId !== null, childNames };
      };
    },
  },

  unbind,
};
