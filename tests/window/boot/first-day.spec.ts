import { workFirstDay } from '../../support/window/first-day';
import { test } from '../../support/window/fixtures';

test(
  'from an empty folder to a receipt, and all of it is there after a restart',
  { tag: '@also-packaged' },
  ({ launch }) => workFirstDay(launch),
);
