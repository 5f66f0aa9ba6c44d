import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

interface Cost {
  N: number;
  r: number;
  p: number;
}

// One of OWASP's scrypt settings; it takes 32 MiB. Each hash names its own, so this can be raised.
export const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
// For a secret that lives ten minutes, and that any visitor can make the server hash.
export const BRIEF_COST: Cost = { N: 2 ** 14, r: 8, p: 1 };
const KEY_BYTES = 32;

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

function encode(salt: string, key: Buffer, cost: Cost): string {
  return ['scrypt', cost.N, cost.r, cost.p, salt, key.toString('hex')].join('$');
}

export async function hashPassword(password: string, cost = COST): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return encode(salt, await derive(password, salt, cost), cost);
}

/** The hash of no password at all, for an account that has yet to be given one. */
export const unusableHash = (): string => encode('none', randomBytes(KEY_BYTES), COST);

// Checked when there is no such account, so that the answer takes just as long.
const DECOY = unusableHash();

/** A hash is its recipe, which is no secret, and the key that the password gives by it. */
export function partsOf(hash: string): { recipe: string; key: string } {
  const at = hash.lastIndexOf('$');
  return { recipe: hash.slice(0, at), key: hash.slice(at + 1) };
}

export async function hashBy(recipe: string, password: string): Promise<string> {
  const [, N, r, p, salt = ''] = recipe.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  return encode(salt, await derive(password, salt, cost), cost);
}

export async function verifyPassword(password: string, hash = DECOY): Promise<boolean> {
  const found = await hashBy(partsOf(hash).recipe, password);
  return timingSafeEqual(Buffer.from(found), Buffer.from(hash));
}
