const UNITS = ['KB', 'MB', 'GB'];

export function bytesText(bytes: number): string {
  const power = UNITS.findLastIndex((_unit, at) => at === 0 || bytes >= 1024 ** (at + 1));
  return `${(bytes / 1024 ** (power + 1)).toFixed(power)} ${UNITS[power]}`;
}

export function secondsText(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} 秒`;
  const minutes = Math.floor(whole / 60);
  if (minutes < 60) return `${minutes} 分 ${whole % 60} 秒`;
  return `${Math.floor(minutes / 60)} 小时 ${minutes % 60} 分`;
}
