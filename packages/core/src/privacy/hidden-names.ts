import { anyOf, foldName } from "./names.ts";

const PROJECT_DOTFILE = anyOf(
  /^\.(github|gitlab|circleci|changeset|storybook|vitepress|well-known)$/,
  /^\.git(ignore|attributes|modules|keep|lab-ci\.yml)$/,
  /^\.(docker|npm|eslint|prettier|stylelint)ignore$/,
  /^\.(eslint|prettier|stylelint|babel|swc|mocha|browserslist|nvm|pylint)rc(\.\w+)?$/,
  /^\.(editorconfig|flake8|clang-format|tool-versions|(node|python|ruby)-version)$/,
  /^\.(markdownlint|ruff|rustfmt|rubocop|golangci|travis|pre-commit-config)\.\w+$/,
  /^\.env(\..+)?\.(example|sample|template)$/,
);

/** What package managers, builds and test runners make. */
const GENERATED = anyOf(
  /^(node_modules|bower_components|venv|__pycache__|dist|build|target|coverage)$/,
  /^\.([\w.-]*cache|[\w.-]*tsbuildinfo|build|dist|out|output|te?mp|coverage|nyc_output)$/,
  /^\.(next|nuxt|svelte-kit|astro|angular|docusaurus|expo|react-router|tanstack|nitro|vinxi)$/,
  /^\.(vite|vitest|swc|turbo|nx|wireit|yarn|pnpm-store|pnp\.(cjs|loader\.mjs))$/,
  /^\.(venv|tox|nox|eggs|hypothesis|gradle|kotlin|dart_tool|stack-work)$/,
);

/** Hooks, and the settings of editors and agents: other programs run what these say. */
const SETTINGS = /^\.(husky|githooks|vscode|vs|idea|zed|devcontainer|cursor|claude|mcp\.json)$/;

export function isGenerated(name: string): boolean {
  return GENERATED.test(name);
}

export function isSettings(name: string): boolean {
  return SETTINGS.test(foldName(name));
}

/**
 * Whether a path has a dotfile that is neither a well-known part of a project nor generated.
 * `include` can open it. In a home folder, `.cache` and its like are yours, and not a build's.
 */
export function hasHiddenName(relativePath: string, holdsHome: boolean): boolean {
  let inGenerated = false;
  return relativePath.split("/").some((name) => {
    const isDotted = name.startsWith(".");
    inGenerated ||= isGenerated(name) && !(isDotted && holdsHome);
    if (!isDotted || PROJECT_DOTFILE.test(foldName(name))) return false;
    return !inGenerated || isSettings(name);
  });
}
