// The random text in a QR code, and what its scanner is told.
import { randomBytes } from 'node:crypto';
import { findRow, type Db, type Writer } from '@server/platform';
import { bind, childrenOfBinding } from './binding';
import { pageUrlOf } from './recipients';

export const newScene = (): string => randomBytes(24).toString('hex');

/** The Service Account may have QR codes of its own, which are none of ours. */
export const sceneIn = (eventKey: string): string | undefined =>
  /^(?:qrscene_)?([\da-f]{48})$/.exec(eventKey)?.[1];

export async function bindByScene(writer: Writer, openid: string, scene = ''): Promise<void> {
  const used = await writer.db
    .deleteFrom('wechatScene')
    .where('scene', '=', scene)
    .where('expireTime', '>', writer.now)
    .returning(['studentId', 'guardianId', 'linkId'])
    .executeTakeFirst();
  if (!used) return;
  const studentId = used.linkId ? null : used.studentId;
  await bind(writer, { ...used, id: scene, openid, studentId, createTime: writer.now });
}

/** From what is stored, so an event that WeChat repeats for want of an answer gets the same one. */
export async function welcomeOf(
  db: Db,
  dataDir: string,
  openid: string,
  scene: string,
): Promise<string> {
  const binding = await findRow(db, 'wechatBinding', { id: scene, openid });
  const children = binding ? await childrenOfBinding(db, binding) : [];
  if (!binding || children.length === 0)
    return '这个二维码已经用过或过期了，请向校区前台要一个新的。';
  const welcome = `绑定成功，您会在这里收到${children.map(({ name }) => name).join('、')}的通知。`;
  const url = await pageUrlOf(db, dataDir, binding);
  return url ? `${welcome}\n\n课表、剩余课时和请假，请点下面的链接。请勿转发：\n${url}` : welcome;
}
