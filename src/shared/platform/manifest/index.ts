import { dataRules } from '../access/data-rules';
import { clock } from '../clock';
import { uniqueness } from '../contract/uniqueness';
import { dictionaries, dictionaryItems } from '../dictionaries/contract';
import { files } from '../files/contract';
import { organisation } from '../organisation';
import { imports } from '../sheets/imports';
import type { platformMenu } from './menu';

declare module '../access/areas' {
  interface Areas {
    platform: {
      menu: typeof platformMenu;
      topics: 'organisation' | 'dictionary' | 'role' | 'clock' | 'file';
    };
  }
}

export const platformCalls = {
  organisation,
  dictionaries,
  dictionaryItems,
  uniqueness,
  dataRules,
  clock,
  files,
  imports,
};
