import {
  deleteRows,
  everyCampus,
  familyBehind,
  findRow,
  findRows,
  writeAudit,
  type Db,
  type LinkedChild,
  type Tables,
  type Writer,
} from '@server/platform';
import { visibleAmong } from '@server/students';

type Binding = Tables['wechatBinding'];

/** At every campus, so only `visibleAmong` them may be named to staff. */
export async function childrenOfBinding(
  asked: Db,
  { linkId, studentId }: Pick<Binding, 'linkId' | 'studentId'>,
): Promise<LinkedChild[]> {
  const db = everyCampus(asked);
  if (!linkId) return findRows(db, 'student', { id: studentId ?? '' }, ['id', 'name', 'campusId']);
  const link = await findRow(db, 'familyLink', { id: linkId });
  return (link && (await familyBehind(db, link))?.children) ?? [];
}

/** Under each child, whose campus then finds it in its log. */
export async function logBinding(
  { db, changes }: Writer,
  children: readonly LinkedChild[],
  wechat: string,
): Promise<void> {
  for (const { id, campusId } of await visibleAmong(db, children))
    changes.push({ table: 'student', id, campusId, before: null, after: { wechat } });
}

/** It takes the place of this WeChat's bindings that it covers. */
export async function bind(writer: Writer, binding: Binding): Promise<void> {
  const { db } = writer;
  const { openid, linkId } = binding;
  const children = await childrenOfBinding(db, binding);
  await deleteRows(db, 'wechatBinding', { openid, studentId: children.map(({ id }) => id) });
  if (linkId) await deleteRows(db, 'wechatBinding', { openid, linkId });
  await db.insertInto('wechatBinding').values(binding).execute();
  await logBinding(writer, children, '已绑定');
}

export async function unbindEveryChildOf(writer: Writer, openid: string): Promise<void> {
  for (const binding of await findRows(writer.db, 'wechatBinding', { openid }))
    await logBinding(writer, await childrenOfBinding(writer.db, binding), '已解绑');
  await deleteRows(writer.db, 'wechatBinding', { openid });
}

/** For changes that a parent made, rather than a member of staff. */
export async function logForWechat(writer: Writer, summary: string): Promise<void> {
  if (writer.changes.length === 0) return;
  const command = {
    endpoint: { path: '/wx/callback', summary },
    input: {},
    caller: undefined,
    now: writer.now,
  };
  await writeAudit(writer.db, command, { ...writer, origin: { address: '微信' } });
}
