/** What the embedded server tells the desktop app once it has started, or failed to. */
export type EmbeddedReport = { url: string } | { failure: string };
