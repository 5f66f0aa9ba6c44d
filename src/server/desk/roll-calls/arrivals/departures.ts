// A child leaves the building once, so every lesson that they have been to today is told.
import { BY_THEMSELVES, checkIn } from '@shared/desk';
import { asSeenBy, foresee, Refusal, runHooks, type Context, type Parsed } from '@server/platform';
import { doorNoteOf } from './door-notes';
import { passageOf } from './passages';
import { noteArrival, refuseIfGone, requireSitter, type Sitter } from './presence';
import { requireVisitor } from './visitors';

async function requireTodays(
  context: Context,
  asked: Record<'id' | 'studentId', string>,
): Promise<Sitter> {
  const sitter = await requireSitter(context, asked);
  if (sitter.lesson.day !== context.today) throw Refusal.at('id', '只能登记今天的离校');
  return sitter;
}

export async function depart(
  { collector, ...asked }: Parsed<typeof checkIn.depart>,
  context: Context,
): Promise<void> {
  const { studentId } = asked;
  const sitter = await requireTodays(context, asked);
  refuseIfGone(sitter.arrival);
  const { name, lessons } = await requireVisitor(context, studentId);
  const attended = lessons.filter(({ presence }) => presence === 'here');
  if (!attended.some(({ id }) => id === asked.id)) throw new Refusal(`${name}还没有签到`);
  for (const { id } of attended)
    await noteArrival(context, await requireSitter(context, { id, studentId }), {
      collector,
      departTime: context.now,
    });
  const passage = { ...passageOf('departure', sitter, context.now), collector };
  await runHooks('doorPassed', context, passage);

  await foresee(context, async () => {
    const { mayCollect } = await doorNoteOf({ studentId }, context);
    const known = [...mayCollect.map((one) => asSeenBy(context.caller, one)), BY_THEMSELVES];
    return {
      title: `这个人不在${name}的可接名单里`,
      advice: '请先打电话向家长核实。',
      affected: known.includes(collector) ? [] : [{ text: collector }],
    };
  });
}

export async function undoDeparture(
  asked: Parsed<typeof checkIn.undoDeparture>,
  context: Context,
): Promise<void> {
  const { studentId } = asked;
  const sitter = await requireTodays(context, asked);
  const { arrival } = sitter;
  if (!arrival?.departTime) throw new Refusal('没有登记过离校，或者已经撤销');
  for (const { id, departTime } of (await requireVisitor(context, studentId)).lessons)
    if (departTime === arrival.departTime)
      await noteArrival(context, await requireSitter(context, { id, studentId }), {
        collector: null,
        departTime: null,
      });
  await runHooks('passageUndone', context, passageOf('departure', sitter, arrival.departTime));
}
