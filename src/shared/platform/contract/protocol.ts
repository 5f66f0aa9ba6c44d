/** Raised by a release whose desks and server can no longer work with those of the one before. */
export const PROTOCOL_LEVEL = 1;

/** States the client's level. Servers of other makes ignore it, and their clients do not send it. */
export const PROTOCOL_HEADER = 'X-Campus-Desk-Protocol';

/** The HTTP status of a call that was refused for its level. */
export const MISFIT_STATUS = 426;

/** A `{path}` keeps its slashes, unless with dots they would lead to another call. */
export function fillPath(template: string, name: string, value: string): string {
  const encoded = encodeURIComponent(value.toWellFormed());
  const keepsSlashes = name === 'path' && !value.split('/').includes('..');
  return template.replace(`{${name}}`, keepsSlashes ? encoded.replaceAll('%2F', '/') : encoded);
}
