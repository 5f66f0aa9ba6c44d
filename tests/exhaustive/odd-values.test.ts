import { expect, test } from 'vitest';
import { spellingsOf, type Endpoint } from '@shared/platform';
import { contract } from '@shared/boot';
import { parentOf } from '../support/scenes/family-page';
import { linkFor } from '../support/scenes/study';
import { isOnPostgres } from '../support/servers/storage';
import { startWorld } from '../support/servers/world';
import { isChinese, ODD_VALUES } from '../support/sweep/odd-values';

const { url, admin, addStudent } = await startWorld();

/** What the handler would be given, if anything. Only a JSON body keeps a value's type. */
function parsedAs(endpoint: Endpoint, fields: string[], value: unknown, isJson: boolean) {
  const spellings = Object.entries(spellingsOf(endpoint));
  const names = fields.map((field) => spellings.find(([, wire]) => wire === field)?.[0] ?? field);
  const parsed = (isJson ? [value] : [value, String(value)])
    .map((sent) => endpoint.input.safeParse(Object.fromEntries(names.map((name) => [name, sent]))))
    .flatMap(({ success, data }) => (success ? JSON.stringify(data) : []));
  return parsed.length > 0 ? parsed.join() : undefined;
}

const child = await addStudent();
const holders = {
  studentLink: await linkFor({ url, admin }, child),
  familyLink: await parentOf({ url, admin }, child),
};
const { paths: described } = await (await fetch(`${url}/openapi.json`)).json();

test.each(Object.entries(contract))(
  'no odd value in a field of %s causes a server error or an English message',
  async (_feature, calls) => {
    const faults = [];
    for (const endpoint of Object.values(calls).filter(
      ({ session, download }) => session !== 'closes' && session !== 'locks' && !download,
    )) {
      const { parameters, requestBody } =
        described[endpoint.path][endpoint.methods[0].toLowerCase()];
      const fields: string[] =
        parameters?.map(({ name }: { name: string }) => name) ??
        Object.keys(
          (requestBody.content['application/json'] ?? requestBody.content['multipart/form-data'])
            .schema.properties,
        );
      const isJson = Boolean(requestBody?.content['application/json']);
      const inputs = new Map<unknown, object>();
      // A lone surrogate cannot be written into a URL.
      for (const value of ODD_VALUES.filter((odd) => requestBody || odd !== '\ud800')) {
        // One answer lists every field's fault, and on PostgreSQL it would be the same.
        if (!isOnPostgres || parsedAs(endpoint, fields, value, isJson))
          inputs.set(value, Object.fromEntries(fields.map((field) => [field, value])));
        // A field goes alone only where it may bring the handler something new.
        for (const field of fields) {
          const parsed = parsedAs(endpoint, [field], value, isJson);
          if (parsed) inputs.set(parsed, { [field]: value });
        }
      }
      for (const input of inputs.values()) {
        const { status, body } = await (holders[endpoint.access] ?? admin).send(endpoint, input);
        const messages = [
          body?.message,
          ...(body?.fieldErrors ?? []).map(({ message }) => message),
        ];
        if (Number(status) >= 500 || !messages.every(isChinese))
          faults.push([endpoint.path, input, messages]);
      }
    }
    expect(faults).toEqual([]);
  },
);
