import { z, type Topic } from '@shared/platform';
import { updateRows, type Writer } from '@server/platform';
import { logForWechat, unbindEveryChildOf } from './binding';
import { bindByScene, sceneIn } from './scenes';

export const WechatEvent = z.object({
  ToUserName: z.string().default(''),
  FromUserName: z.string().min(1).max(128),
  CreateTime: z.string(),
  Event: z.string().default(''),
  EventKey: z.string().default(''),
  MsgID: z.string().default(''),
  Status: z.string().default(''),
});
export type WechatEvent = z.infer<typeof WechatEvent>;

const scanned = (writer: Writer, { FromUserName, EventKey }: WechatEvent): Promise<void> =>
  bindByScene(writer, FromUserName, sceneIn(EventKey));

async function noteDelivery(
  { db }: Writer,
  { MsgID: wechatId, Status: status }: WechatEvent,
): Promise<void> {
  const reason = /user\s*block/.test(status) ? '家长拒收了消息' : '微信没能送达';
  const outcome =
    status === 'success'
      ? ({ status: 'delivered' } as const)
      : ({ status: 'failed', reason } as const);
  await updateRows(db, 'message', { wechatId, status: 'sent' }, outcome);
}

const actions: Partial<Record<string, (writer: Writer, event: WechatEvent) => Promise<void>>> = {
  subscribe: scanned,
  SCAN: scanned,
  unsubscribe: (writer, { FromUserName }) => unbindEveryChildOf(writer, FromUserName),
  TEMPLATESENDJOBFINISH: noteDelivery,
};

/** Acts once on an event, however often WeChat repeats it, and says what changed. Call it in a transaction. */
export async function actOnEvent(writer: Writer, event: WechatEvent): Promise<Topic[]> {
  const { db, now } = writer;
  const action = Object.hasOwn(actions, event.Event) && actions[event.Event];
  if (!action) return [];
  const fingerprint = [
    event.FromUserName,
    event.CreateTime,
    event.Event,
    event.EventKey,
    event.MsgID,
  ].join(' ');
  const isFirst = await db
    .insertInto('wechatEvent')
    .values({ fingerprint, createTime: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('fingerprint')
    .executeTakeFirst();
  if (!isFirst) return [];

  await action(writer, event);
  await logForWechat(writer, event.Event === 'unsubscribe' ? '家长取消关注' : '家长扫码绑定');
  return [action === noteDelivery ? 'notice' : 'student'];
}
