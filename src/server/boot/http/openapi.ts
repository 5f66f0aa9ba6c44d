import {
  FAMILY_HEADER,
  isByLink,
  LINK_HEADER,
  spellingsOf,
  TOKEN_HEADER,
  z,
  type Endpoint,
  type Method,
} from '@shared/platform';
import { version } from '../../../../package.json';

type JsonSchema = z.core.JSONSchema.JSONSchema;

export function describeApi(endpoints: readonly Endpoint[]): object {
  const paths = endpoints.map((endpoint): [string, object] => [
    endpoint.path,
    Object.fromEntries(
      endpoint.methods.map((method) => [method.toLowerCase(), describeCall(endpoint, method)]),
    ),
  ]);
  return {
    openapi: '3.1.0',
    info: { title: 'Campus Desk', version },
    paths: Object.fromEntries(paths),
    components: {
      securitySchemes: {
        token: { type: 'apiKey', in: 'header', name: TOKEN_HEADER },
        studentLink: { type: 'apiKey', in: 'header', name: LINK_HEADER },
        familyLink: { type: 'apiKey', in: 'header', name: FAMILY_HEADER },
      },
    },
  };
}

function describeCall(endpoint: Endpoint, method: Method): object {
  const input = wireInput(endpoint);
  const hasBody = method === 'POST' || method === 'PUT';
  const parameters = Object.entries(input.properties ?? {}).map(([name, schema]) => ({
    name,
    in: endpoint.path.includes(`{${name}}`) ? 'path' : 'query',
    required: input.required?.includes(name) ?? false,
    schema,
  }));
  const bodyType = endpoint.upload ? 'multipart/form-data' : 'application/json';
  const envelope = z.object({
    success: z.boolean(),
    message: z.string(),
    code: z.int(),
    timestamp: z.int(),
    result: endpoint.output.nullable(),
  });
  // `$id` gives a recursive schema's `#/$defs/…` references the base they are relative to.
  const response = {
    $id: `${method}${endpoint.path.replace(/\W+/g, '-')}`,
    ...toJson(envelope, 'output'),
  };

  return {
    summary: endpoint.summary,
    security: securityOf(endpoint),
    'x-access': endpoint.access,
    ...(hasBody
      ? { requestBody: { required: true, content: { [bodyType]: { schema: input } } } }
      : { parameters }),
    responses: {
      200: endpoint.download
        ? { description: 'The file; or, as JSON, a refusal' }
        : { description: 'Done, or refused: see `success`', ...asJson(response) },
    },
  };
}

function securityOf({ access }: Endpoint): object[] {
  if (access === 'public') return [];
  return [{ [isByLink(access) ? access : 'token']: [] }];
}

function wireInput(endpoint: Endpoint): JsonSchema {
  const { input } = endpoint;
  const spell = (name: string): string => spellingsOf(endpoint)[name] ?? name;
  const { properties = {}, required, ...schema } = toJson(input, 'input');
  return {
    ...schema,
    properties: Object.fromEntries(
      Object.entries(properties).map(([name, field]) => [spell(name), field]),
    ),
    required: required?.map(spell),
  };
}

function toJson(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    io,
    // Later releases add fields, and lists add `_dictText` labels.
    override: ({ jsonSchema }) => delete jsonSchema.additionalProperties,
  });
  return json;
}

function asJson(schema: JsonSchema): object {
  return { content: { 'application/json': { schema } } };
}
