const HIDDEN = '****';

/** How many digits a mask leaves showing at the end. */
export const TAIL_DIGITS = 4;

// As a phone field stores one, or as staff type one into a remark.
const PHONES =
  /(?<=^|\D|(?<!\d)86)(?:1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0[1-9]\d{1,2}[ -]?\d{7,8})(?!\d)/g;

export const isMaskedPhone = (text: string): boolean => /^\d{2,4}\*{4}\d{4}$/.test(text);

/** Every phone number in the text, as 138****0123. */
export function maskPhones(text: string): string {
  return text.replace(PHONES, (phone) => {
    const digits = phone.replace(/\D/g, '');
    return digits.slice(0, -HIDDEN.length - TAIL_DIGITS) + HIDDEN + digits.slice(-TAIL_DIGITS);
  });
}

/** For text that was edited while masked: puts back the numbers of `stored` that it still shows. */
export function restorePhones(edited: string, stored: string): string {
  const phones: string[] = stored.match(PHONES) ?? [];
  return phones.reduce((text, phone) => {
    const restored = text.replace(maskPhones(phone), phone);
    // With a digit typed against it, the number would no longer be found, and so be shown whole.
    return maskPhones(restored) === maskPhones(text) ? restored : text;
  }, edited);
}
