/** The path that the site is served under, with a slash at each end. */
export const BASE = `/${process.env.DOCS_BASE ?? ""}/`.replace(/\/+/g, "/");
