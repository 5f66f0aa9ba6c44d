import { FAMILY_PHONE_MARK, maskPhones, z, type Endpoint } from '@shared/platform';
import { can, type Caller } from '../caller';

type Shape = z.core.JSONSchema.JSONSchema;

export const seesPhones = (caller: Caller | undefined): boolean =>
  caller !== undefined && can(caller, 'student:phone');

// An answer is JSON by now, and may be a stored one, so it is matched against its JSON Schema.
const shapes = new WeakMap<Endpoint, Shape | null>();

/** Null for an answer with no marked field. */
function markedShapeOf(endpoint: Endpoint): Shape | null {
  if (!shapes.has(endpoint)) {
    const shape = z.toJSONSchema(endpoint.output, { io: 'output', unrepresentable: 'any' });
    shapes.set(endpoint, JSON.stringify(shape).includes(FAMILY_PHONE_MARK) ? shape : null);
  }
  return shapes.get(endpoint) ?? null;
}

/** The answer as the caller may see it: without the right, every marked field is masked. */
export function maskAnswer(
  endpoint: Endpoint,
  caller: Caller | undefined,
  answer: unknown,
): unknown {
  const root = seesPhones(caller) ? null : markedShapeOf(endpoint);
  return root ? masked(answer, root, root) : answer;
}

function masked(sent: unknown, shape: Shape | boolean | undefined, root: Shape): unknown {
  if (typeof shape !== 'object') return sent;
  const { $ref, anyOf = [], oneOf = [], allOf = [] } = shape;
  const referred = $ref === '#' ? root : root.$defs?.[$ref?.replace('#/$defs/', '') ?? ''];
  const value = [referred, ...anyOf, ...oneOf, ...allOf].reduce(
    (soFar, branch) => masked(soFar, branch, root),
    sent,
  );

  if (typeof value === 'string') return shape[FAMILY_PHONE_MARK] ? maskPhones(value) : value;
  if (Array.isArray(value)) {
    const [rest] = [shape.items].flat();
    return value.map((item, index) => masked(item, shape.prefixItems?.[index] ?? rest, root));
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [
      name,
      masked(field, shape.properties?.[name] ?? shape.additionalProperties, root),
    ]),
  );
}
