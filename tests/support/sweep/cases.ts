// From what an area says of its calls to the inputs that the sweeps send.
import { z, type Endpoint } from '@shared/platform';
import type { contract } from '@shared/boot';

export type Input = Record<string, unknown>;

/**
 * By feature. Each call gets its required fields from `all`, or else from the campus's usual values,
 * and is tried again with each optional field that names a record. A call's own entry adds to that.
 */
export type Cases = {
  [Feature in keyof typeof contract]?: { all?: Input } & {
    [Call in keyof (typeof contract)[Feature]]?: Input | Input[];
  };
};

/** In place of an id: the field names what every campus shares, or only the caller's own. */
export const NO_CAMPUS = 'of-no-campus';

/** For a feature whose own records every campus shares. */
export const SHARED = { id: NO_CAMPUS, ids: NO_CAMPUS, selections: NO_CAMPUS };

/** Fields that name a record, by its id or otherwise. */
const NAMING =
  /^(ids?|\w+Ids?|selections|selecteddeparts|paths?|filePath|orgCode|schoolCode|examinationNumber|key)$/;
/** Ids that the caller makes up. */
const NOT_NAMING = new Set(['requestId', 'jobId', 'pairId']);

function namesRecord({ kind, sheet, path: address }: Endpoint, path: string) {
  const field = path.split('.').at(-1)!;
  // An import's rows name students, classes and campuses. Its outline only repeats the file.
  if (field === 'file') return Boolean(sheet) && !/outline/i.test(address);
  if (field === 'username') return kind === 'command' && !address.endsWith('/add');
  return NAMING.test(field) && !NOT_NAMING.has(field);
}

interface Shape {
  anyOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
}

const shapeOf = ({ input }: Endpoint) =>
  z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }) as Shape;

function pathsIn({ anyOf = [], items, properties = {} }: Shape): string[] {
  return [
    ...[...anyOf, ...(items ? [items] : [])].flatMap(pathsIn),
    ...Object.entries(properties).flatMap(([name, shape]) => [
      name,
      ...pathsIn(shape).map((path) => `${name}.${path}`),
    ]),
  ];
}

const isNested = (value: unknown): value is Input =>
  value instanceof Object && !(value instanceof File);

/** The value at `marks.studentId` and the like. Of a list, its first item counts. */
export function valueAt(input: unknown, path: string): unknown {
  const step = (value: unknown, name: string) => ([value].flat()[0] as Input | undefined)?.[name];
  return path.split('.').reduce(step, input);
}

export function withValue(input: unknown, path: string, value: unknown): Input {
  if (Array.isArray(input)) return [withValue(input[0], path, value)] as never;
  const [name, ...rest] = path.split('.') as [string, ...string[]];
  const fields = isNested(input) ? input : {};
  return { ...fields, [name]: rest[0] ? withValue(fields[name], rest.join('.'), value) : value };
}

interface Case {
  input: Input;
  /** The fields in it that name a record. */
  naming: string[];
}

export function casesOf(endpoint: Endpoint, values: Input, own: Input | Input[] = {}) {
  const shape = shapeOf(endpoint);
  const required = Object.fromEntries(shape.required?.map((name) => [name, values[name]]) ?? []);
  const given = [own].flat().map((fields): Input => ({ ...required, ...fields }));
  const valueFor = (path: string) =>
    given.map((input) => valueAt(input, path)).find(Boolean) ?? values[path.split('.').at(-1)!];

  const paths = pathsIn(shape).filter(
    (path) => namesRecord(endpoint, path) && valueFor(path) !== NO_CAMPUS,
  );
  const untried = paths.filter((path) => !given.some((input) => valueAt(input, path)));
  const inputs = [
    ...given,
    ...untried.filter(valueFor).map((path) => withValue(given[0], path, valueFor(path))),
  ];
  return {
    cases: inputs.map((input): Case => ({
      input,
      naming: paths.filter((path) => valueAt(input, path)),
    })),
    /** Fields that name a record and have been given no value. */
    forgotten: untried.filter((path) => !valueFor(path)),
    fields: Object.keys(shape.properties ?? {}),
  };
}
