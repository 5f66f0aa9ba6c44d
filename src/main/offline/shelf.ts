import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { patiently, writeWhole } from '@shared/node/whole-files';

export interface Keyring {
  hasRealKeyring: () => Promise<boolean>;
  encrypt: (secret: string) => Promise<string>;
  decrypt: (ciphertext: string) => Promise<string>;
}

const ENDING = '.sealed';

/** A folder of encrypted files. Changes reach the disk in the order in which they were asked for. */
export class Shelf {
  readonly #folder: string;
  readonly #keyring: Keyring;
  readonly #inTurn = pLimit(1);

  constructor(folder: string, keyring: Keyring) {
    this.#folder = folder;
    this.#keyring = keyring;
  }

  isSafe(): Promise<boolean> {
    return this.#keyring.hasRealKeyring();
  }

  /** Also clears away the drafts that a crash has left. */
  async names(): Promise<string[]> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const files = await readdir(this.#folder);
    for (const draft of files.filter((file) => file.includes(`${ENDING}.`)))
      await rm(join(this.#folder, draft), { force: true });
    return files.flatMap((file) => (file.endsWith(ENDING) ? file.slice(0, -ENDING.length) : []));
  }

  /** Only this program writes them, so one that opens is taken on trust. */
  async read<Value>(name: string): Promise<Value> {
    const sealed = await readFile(this.#placeOf(name), 'utf8');
    return JSON.parse(await this.#keyring.decrypt(sealed)) as Value;
  }

  write(name: string, value: object): Promise<void> {
    const text = JSON.stringify(value);
    return this.#inTurn(async () =>
      writeWhole(this.#placeOf(name), await this.#keyring.encrypt(text)),
    );
  }

  remove(name: string): Promise<void> {
    return this.#inTurn(() => patiently(() => rm(this.#placeOf(name), { force: true })));
  }

  #placeOf(name: string): string {
    return join(this.#folder, name + ENDING);
  }
}
