/** With NEWEST=1, only the last rule set is trained or measured, and what was found for the others stays. */
export const ONLY_NEWEST = Boolean(process.env.NEWEST);
