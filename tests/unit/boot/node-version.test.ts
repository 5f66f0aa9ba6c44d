import { expect, test } from 'vitest';
import { whyUnfit } from '@shared/node/node-version.mjs';
import { engines } from '../../../package.json';

test.each(['20.19.0', '20.20.2', '22.13.0', '22.22.3', '24.0.0', '26.1.0'])(
  'Node %s will do',
  (version) => {
    expect(whyUnfit(version, engines.node)).toBeUndefined();
  },
);

test.each(['18.20.8', '20.18.3', '21.7.3', '22.12.0', '23.11.0'])(
  'Node %s is refused',
  (version) => {
    expect(whyUnfit(version, engines.node)).toContain(
      `needs Node ${engines.node}; this is ${version}`,
    );
  },
);
