// One odd value at a time in an input that otherwise works, so that it reaches the handler.
import { expect, test } from 'vitest';
import { callsButWorkbooks, openSweep } from '../support/sweep';
import { isChinese, ODD_VALUES } from '../support/sweep/odd-values';

const { furnish, undone } = await openSweep();
const { clerk, casesFor } = await furnish('本校', '13611110');

test.each(callsButWorkbooks)(
  'no odd field of $name causes a server error or an English message',
  async (call) => {
    const { cases, fields } = casesFor(call);
    const inputs = new Map<string, object>();
    for (const field of fields)
      for (const value of ODD_VALUES) {
        const input = { ...cases[0]!.input, [field]: value };
        const { success, data } = call.endpoint.input.safeParse(input);
        if (success) inputs.set(JSON.stringify(data), input);
      }
    for (const [parsed, input] of inputs) {
      const { refusal } = await undone(() => clerk.send(call.endpoint, input));
      if (refusal) expect(refusal.message, parsed.slice(0, 500)).toSatisfy(isChinese);
    }
  },
);
