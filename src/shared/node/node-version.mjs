// Plain JavaScript without a library, because the scripts ask it before anything is installed.

/**
 * @param {string} version
 * @param {string} range Like `^20.19 || >=24`.
 * @returns {string | undefined}
 */
export function whyUnfit(version, range) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const fits = [...range.matchAll(/(\^|>=)(\d+)(?:\.(\d+))?/g)].some(
    ([, kind, leastMajor, leastMinor = 0]) =>
      major === Number(leastMajor)
        ? minor >= Number(leastMinor)
        : kind === '>=' && major > Number(leastMajor),
  );
  return fits
    ? undefined
    : `Campus Desk needs Node ${range}; this is ${version}. Install the current LTS from nodejs.org.`;
}
