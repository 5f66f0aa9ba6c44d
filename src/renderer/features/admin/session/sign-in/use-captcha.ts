import { useState } from 'react';
import { nanoid } from '@reduxjs/toolkit';
import { captcha } from '@shared/admin';
import { useFetch } from '@kit/api/use-command';

export type Challenge = { key: string } & ({ image: string } | { code: string });

/** Some servers of this protocol send a picture, older ones the characters for the client to show. */
export function useCaptcha(): [Challenge | undefined, () => Promise<void>] {
  const [challenge, setChallenge] = useState<Challenge>();
  const fetchOnce = useFetch();

  async function renew(): Promise<void> {
    const key = nanoid();
    const image = await fetchOnce(captcha.image, { key }, { quiet: true });
    setChallenge(image ? { key, image } : await fetchOnce(captcha.code, {}, { quiet: true }));
  }
  return [challenge, renew];
}
