/** Raised by a release whose desks and server can no longer work with those of the one before. */
export const PROTOCOL_LEVEL = 1;

/** States the client's level. Servers of other makes ignore it, and their clients do not send it. */
export const PROTOCOL_HEADER = 'X-Campus-Desk-Protocol';

/** The HTTP status of a call that was refused for its level. */
export const MISFIT_STATUS = 426;
