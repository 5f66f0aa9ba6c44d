// How staff end a binding: by itself, with its link, or with its guardian.
import type { wechat } from '@shared/notices';
import { describeGuardian } from '@shared/students';
import {
  deleteRows,
  everyCampus,
  findRow,
  findRows,
  foresee,
  insertRows,
  newId,
  Refusal,
  updateRows,
  type Context,
  type LinkedChild,
  type Parsed,
  type Tables,
  type Writer,
} from '@server/platform';
import { requireStudent, visibleAmong, type Leaver } from '@server/students';
import { mayOpenAll } from '@server/family';
import { childrenOfBinding, logBinding } from './binding';
import { boundTo } from './recipients';

export async function unbind(
  { studentId, bindingId }: Parsed<typeof wechat.unbind>,
  context: Context,
): Promise<void> {
  const { db } = context;
  await requireStudent(db, studentId);
  const all = await boundTo(db, [studentId]);
  const named = all.find(({ id }) => id === bindingId);
  if (bindingId && !named) throw Refusal.missing('绑定');
  await deleteRows(db, 'wechatScene', { studentId });

  for (const { recipient, ...binding } of named ? [named] : all) {
    const children = await childrenOfBinding(db, binding);
    const ended: LinkedChild[] = [];
    for (const child of children)
      if (child.id === studentId || (named && (await mayOpenAll(context, [child]))))
        ended.push(child);
    await deleteRows(db, 'wechatBinding', { id: binding.id });
    // The others keep their notices. The link shows this child too, so it is no longer sent.
    const kept = children.filter((child) => !ended.includes(child));
    await insertRows(
      db,
      'wechatBinding',
      kept.map(({ id }) => ({ ...binding, id: newId(), linkId: null, studentId: id })),
    );
    await logBinding(context, ended, '已解绑');
    await foresee(context, () => ({
      title: `${recipient}的这个微信将不再收到这些学员的通知`,
      advice: binding.linkId
        ? '对方已经收到的家长链接仍能打开。要收回，请作废家长链接。'
        : undefined,
      affected: ended.map(({ name }) => ({ text: name })),
    }));
  }
}

/** The database deletes them along with their link or guardian. */
async function foreseeEnd(
  writer: Writer & Pick<Context, 'consequences'>,
  bindings: readonly Tables['wechatBinding'][],
): Promise<void> {
  const texts: string[] = [];
  for (const binding of bindings) {
    const children = await visibleAmong(writer.db, await childrenOfBinding(writer.db, binding));
    const id = binding.guardianId ?? '';
    const guardian = await findRow(everyCampus(writer.db), 'guardian', { id });
    if (!guardian) continue;
    await logBinding(writer, children, '已解绑');
    // A child whose record has just been given another parent is no longer among them.
    const names = children.map(({ name }) => name).join('、') || '孩子';
    texts.push(`${describeGuardian(guardian)}的微信：不再收到${names}的通知`);
  }
  await foresee(writer, () => ({
    title: '这些微信会被解绑，以前的通知里的链接也打不开了',
    advice: '还要收通知的，请重新扫码绑定。',
    affected: texts.map((text) => ({ text })),
  }));
}

export async function endWithLinks(context: Context, linkId: string[]): Promise<void> {
  await foreseeEnd(context, await findRows(context.db, 'wechatBinding', { linkId }));
}

export async function endWithGuardian(writer: Writer, { id, heirId }: Leaver): Promise<void> {
  const theirs = { guardianId: id };
  if (!heirId) return foreseeEnd(writer, await findRows(writer.db, 'wechatBinding', theirs));
  for (const table of ['familyLink', 'wechatBinding', 'wechatScene'] as const)
    await updateRows(writer.db, table, theirs, { guardianId: heirId });
}
