import { updateRecord, writeAudit, type Writer } from '@server/platform';

/** A student has one bound parent; a parent may have several children. Null unbinds. */
export async function bind(
  writer: Writer,
  studentId: string,
  openid: string | null,
): Promise<void> {
  await updateRecord(writer, { table: 'student', label: '学员' }, { id: studentId }, { openid });
  const change = writer.changes.findLast(({ id }) => id === studentId);
  if (change)
    Object.assign(change, { before: null, after: { wechat: openid ? '已绑定' : '已解绑' } });
}

export async function unbindEveryChildOf(writer: Writer, openid: string): Promise<void> {
  const children = await writer.db
    .selectFrom('student')
    .select('id')
    .where('openid', '=', openid)
    .execute();
  for (const { id } of children) await bind(writer, id, null);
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
