// Compares two OpenAPI documents as a program written against the older one would feel it.
type Node = ReturnType<typeof JSON.parse>;
type Direction = 'sent' | 'answered';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function alternativesOf(schema: Node): Node[] {
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.flatMap(alternativesOf);
  return Array.isArray(schema.type)
    ? schema.type.map((type: string) => ({ ...schema, type }))
    : [schema];
}

/** All that could be sent still can; all that can be answered could be before. */
function schemaBreaks(old: Node, next: Node, direction: Direction, at: string): string[] {
  const isSent = direction === 'sent';
  const [narrow, wide] = isSent ? [old, next] : [next, old];
  return alternativesOf(narrow).flatMap((one) => {
    const attempts = alternativesOf(wide)
      .filter(
        ({ type }) => !type || type === one.type || (type === 'number' && one.type === 'integer'),
      )
      .map((other) => shapeBreaks(isSent ? one : other, isSent ? other : one, direction, at));
    const best = attempts.toSorted((a, b) => a.length - b.length)[0];
    return best ?? [`${at} ${isSent ? 'no longer takes' : 'may now be'} ${one.type}`];
  });
}

function shapeBreaks(old: Node, next: Node, direction: Direction, at: string): string[] {
  const breaks = direction === 'sent' ? tightenings(old, next, at) : [];
  const [mustKeep, from] = direction === 'sent' ? [next, old] : [old, next];
  for (const name of mustKeep.required ?? []) {
    if (!from.required?.includes(name))
      breaks.push(
        `${at}.${name} ${direction === 'sent' ? 'is now required' : 'may now be absent'}`,
      );
  }
  for (const [name, field] of Object.entries(old.properties ?? {})) {
    const now = next.properties?.[name];
    breaks.push(
      ...(now ? schemaBreaks(field, now, direction, `${at}.${name}`) : [`${at}.${name} is gone`]),
    );
  }
  if (old.items && next.items)
    breaks.push(...schemaBreaks(old.items, next.items, direction, `${at}[]`));
  for (const [name, shared] of Object.entries(old.$defs ?? {}))
    breaks.push(...schemaBreaks(shared, next.$defs?.[name] ?? {}, direction, `${at}#${name}`));
  return breaks;
}

function tightenings(old: Node, next: Node, at: string): string[] {
  const valuesOf = (schema: Node) =>
    schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  const [taken, taking] = [valuesOf(old), valuesOf(next)];
  const fitsPattern = taken?.every((value: string) => new RegExp(next.pattern).test(value));
  const tightened = [
    ...LOWER_BOUNDS.filter((bound) => next[bound] > (old[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => next[bound] < (old[bound] ?? Infinity)),
    ...(fitsPattern ? ['format'] : ['pattern', 'format']).filter(
      (rule) => next[rule] && next[rule] !== old[rule],
    ),
    ...(taking && !taken?.every((value: unknown) => taking.includes(value)) ? ['enum'] : []),
  ];
  return tightened.map((rule) => `${at} has a stricter ${rule}`);
}

function inputOf({ requestBody, parameters = [] }: Node): Node {
  if (requestBody) return Object.values<Node>(requestBody.content)[0].schema;
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }: Node) => [name, schema])),
    required: parameters.filter(({ required }: Node) => required).map(({ name }: Node) => name),
  };
}

function callBreaks(old: Node, next: Node, call: string): string[] {
  if (!next) return [`${call} is gone`];
  const admitted = (operation: Node): string[] => [operation['x-access']].flat();
  const isOpenToAll =
    ['public', 'signedIn'].includes(next['x-access']) && old['x-access'] !== 'public';
  const shutOut = admitted(old).filter((who) => !isOpenToAll && !admitted(next).includes(who));
  const answerOf = ({ responses }: Node) =>
    responses[200].content?.['application/json'].schema ?? { type: 'file' };
  return [
    ...shutOut.map((who) => `${call} no longer admits ${who}`),
    ...schemaBreaks(inputOf(old), inputOf(next), 'sent', `${call} input`),
    ...schemaBreaks(answerOf(old), answerOf(next), 'answered', `${call} answer`),
  ];
}

export function breakingChanges(old: Node, next: Node): string[] {
  return Object.entries<Node>(old.paths).flatMap(([path, calls]) =>
    Object.entries(calls).flatMap(([method, call]) =>
      callBreaks(call, next.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
    ),
  );
}
