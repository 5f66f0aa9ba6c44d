import { expect, test } from 'vitest';
import { spellingsOf, type Endpoint } from '@shared/platform';
import { contract } from '@shared/boot';
import { linkFor } from '../support/scenes/study';
import { startWorld } from '../support/servers/world';
import { isChinese, ODD_VALUES } from '../support/sweep/odd-values';

const { url, admin, addStudent } = await startWorld();

/** As it is, or as the text that a query string or a form makes of it. */
function mayPassAlone(endpoint: Endpoint, wireName: string, value: unknown) {
  const { input } = endpoint;
  const spellings = spellingsOf(endpoint);
  const name = Object.keys(spellings).find((own) => spellings[own] === wireName) ?? wireName;
  return [value, String(value)].some((sent) => input.safeParse({ [name]: sent }).success);
}

const linked = await linkFor({ url, admin }, await addStudent());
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
      // A lone surrogate cannot be written into a URL.
      for (const value of ODD_VALUES.filter((odd) => requestBody || odd !== '\ud800')) {
        // One answer lists every field's fault. A field goes alone only where it may reach the handler.
        const together = Object.fromEntries(fields.map((field) => [field, value]));
        const alone = fields.filter((field) => mayPassAlone(endpoint, field, value));
        for (const input of [together, ...alone.map((field) => ({ [field]: value }))]) {
          const { status, body } = await (endpoint.access === 'studentLink' ? linked : admin).send(
            endpoint,
            input,
          );
          const messages = [
            body?.message,
            ...(body?.fieldErrors ?? []).map(({ message }) => message),
          ];
          if (Number(status) >= 500 || !messages.every(isChinese))
            faults.push([endpoint.path, input, messages]);
        }
      }
    }
    expect(faults).toEqual([]);
  },
);
