export function whyUnfit(version: string, range: string): string | undefined;
