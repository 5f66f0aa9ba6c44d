/** Like 1–4、7. */
export function runsOf(numbers: readonly number[]): string {
  const sorted = numbers.toSorted((one, other) => one - other);
  const lasts = sorted.filter((number) => !sorted.includes(number + 1));
  return sorted
    .filter((number) => !sorted.includes(number - 1))
    .map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`))
    .join('、');
}
