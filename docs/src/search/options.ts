import type { DefaultTheme } from "vitepress";

// VitePress sends these functions to the browser as text, so none may use a name from outside it.
export const SEARCH: DefaultTheme.Config["search"] = {
  provider: "local",
  options: {
    detailedView: true,
    miniSearch: {
      options: {
        // A flag such as --read-only, or a code such as NOT_FOUND, is one term.
        tokenize: (text) => text.match(/(?<![\w-])--?[a-z][\w-]*|[\p{L}\p{N}_]+/gu) ?? [],
        // It is filed under its words too, so that "read only" finds it.
        processTerm: (term) => {
          const lower = term.toLowerCase();
          return [...new Set([term, lower, ...lower.split(/[-_]/).filter(Boolean)])];
        },
      },
      searchOptions: {
        // The same capitals count twice, which tells the code TIMEOUT from the option timeout.
        processTerm: (term) => [...new Set([term, term.toLowerCase()])],
        // A short word is the start of too many others, unless it is the one still being typed.
        prefix: (term, index, terms) => term.length > 3 || index === terms.length - 1,
        fuzzy: (term) => (term.length > 4 ? 0.2 : false),
        // In "answered HTTP 429", the status says more than all the words.
        boostTerm: (term) => (/^\d{3}$/.test(term) ? 10 : 1),
        // An entry that is named for a term explains it. Others only mention it.
        boost: { title: 8, text: 2, titles: 1 },
      },
    },
  },
};
