import { anyOf, foldName } from "./names.ts";

/** Version control and key stores. Not even a workspace may lie inside one. */
const VAULT = /^\.(git|hg|svn|ssh|gnupg|aws|azure|kube|docker|password-store)$/;

const LOGINS = [
  "npmrc|yarnrc[.]yml|pypirc|netrc|pgpass|my[.]cnf|htpasswd|s3cfg|vault-token|dev[.]vars",
  "git-credentials|gitconfig",
].join("|");
const KEYS = "pem|key|p8(?![0-9])|p12|pfx|ppk|jks|keystore|kdbx|keytab|tfstate|tfvars";
const TOKENS =
  "token|(access|refresh|o?auth|api|bot|github)[-_]?tokens?|(api|secret|private)[-_]?keys?";
const DATA = "json|ya?ml|toml|ini|xml|csv|properties";

const SECRET = anyOf(
  VAULT,
  /^\.env(?!(\..+)?\.(example|sample|template)$)/,
  new RegExp(String.raw`^\.(${LOGINS}|secrets?|.*_history)$`),
  // The short names that Windows gives to .git, .env and .ssh.
  /^(git|env|ssh)~\d/,
);

/** These apply to files only, so that a folder of code may be called `credentials`. */
const SECRET_FILE = anyOf(
  /^id_(rsa|dsa|ecdsa|ed25519)([_-][^.]*)?$/,
  new RegExp(String.raw`\.(${KEYS})$`),
  /(?<!^(example|sample|template))\.env$/,
  new RegExp(String.raw`^\.?(credentials|secrets?)(\.(${DATA}|txt))?$`),
  /^(client_secret|service[-_]?account|.*[-_]credentials).*\.json$/,
  new RegExp(String.raw`^(${TOKENS})(\.(json|ya?ml|pickle))?$`),
  new RegExp(String.raw`(^|[-_. ])(${TOKENS}|passwords?|secret)\.txt$`),
  /_token\.json$|(^| )passwords\.csv$/,
  /^local\.settings\.json$|-firebase-adminsdk-.*\.json$/,
);

/** In such a folder, any file is a secret unless it is part of a program. */
const SECRET_FOLDER = /^(secrets?|credentials)$/;
const PROJECT_FILE = /^(package\.json|tsconfig.*\.json|cargo\.toml|go\.mod|makefile|\.git\w+)$/;

/** A file that has one of these in its name is a secret, whatever was added around it. */
const SECRET_PART = anyOf(
  /(?<![a-z])(id_(rsa|dsa|ecdsa|ed25519)|_netrc)(?![a-z])/,
  /(^|[ .])kubeconfig(?![a-z])/,
  new RegExp(String.raw`\.(${KEYS}|${LOGINS}|env|[a-z]+_history)(?![a-z])`),
  new RegExp(String.raw`(^|[ .])(credentials|secrets|secret(?![-_]))(?![a-z]).*\.(${DATA})\b`),
  /^\.?(credentials|secrets?)(\..+)?\.txt\b/,
  /((^| )(client_secret|service[-_]?account)|[-_]credentials).*\.json\b/,
);

/** Such a name only mentions a secret: it is source, prose, a picture, a public key or a blank. */
const MENTION = anyOf(
  /\.([cm]?[jt]sx?|map|vue|svelte|astro|s?css|py[ci]?|rb|go|rs|java|kts?|scala|swift|dart|php)$/,
  /\.([ch](pp)?|cc|cs|exs?|lua|zig|nix|tf|sql|proto|sh|ps1|bat|snap|j2|tm?pl|erb|class|dll)$/,
  /\.(mdx?|rst|adoc|tex|html?|pdf|svg|png|jpe?g|pub)$/,
  /[._-](example|sample|template|schema)(\.\w+)?$|\.dist$/,
  /^(example|sample|template)\.(env|credentials|secrets?)\b/,
);

const COPY = "copy|kopie|copie|c[oó]pia|kopia|копия|副本|のコピー|복사본";
const VERSION = String.raw`bak|bkp?|backup|old|new|orig(inal)?|saved?|final|te?mp|sw[n-p]|v?\d[\dtz]*`;
const PLACE = "prod(uction)?|staging|dev(elopment)?|local";
const PACKED = "tar|t?gz|bz2|xz|zst|zip";
const WORD = `(${COPY}|${VERSION}|${PLACE}|${PACKED})(?![a-z])`;

/** What people, file managers and tools add to a name when they make a copy. */
const COPY_MARK = new RegExp(
  [
    `^(${COPY})( \\(\\d+\\))? (of|von|de|di|van) `,
    `^(${WORD}[ ._-]+)+`,
    `(?<!^)[ .~_-]+${WORD}`,
    String.raw` ?\([^)]*\)| - [^.]*|[#~]|(${COPY}|\d+)(?=\.|$)`,
  ].join("|"),
);

export function isVault(name: string): boolean {
  return VAULT.test(foldName(name));
}

/** Whether a name is always private, even with `include`. So are its copies. */
export function isSecret(name: string, isFolder: boolean): boolean {
  // On Windows "a.pem:x" is a stream of "a.pem". Elsewhere "host:443.key" is a plain name.
  if (name.includes(":")) {
    return [...name.split(":"), name.replaceAll(":", "-")].some((one) => isSecret(one, isFolder));
  }
  const folded = foldName(name);
  const original = withoutMarks(folded);
  const fits = (pattern: RegExp): boolean =>
    pattern.test(folded) || (original !== folded && pattern.test(original));

  if (fits(SECRET)) return true;
  return !isFolder && (fits(SECRET_FILE) || (fits(SECRET_PART) && !fits(MENTION)));
}

/** Whether a file is a secret because of a folder that it lies in, as `secrets/db.txt` is. */
export function isInSecretFolder(relativePath: string): boolean {
  if (!/secret|credentials/i.test(relativePath)) return false;
  const folders = relativePath.split("/").map(foldName);
  const name = folders.pop() ?? "";
  if (MENTION.test(name) || PROJECT_FILE.test(name)) return false;
  return folders.some((folder) => SECRET_FOLDER.test(withoutMarks(folder)));
}

/** A copy can be copied again, so taking off one mark may lay bare another. */
function withoutMarks(name: string): string {
  const shorter = name.replace(COPY_MARK, "");
  return shorter === name ? name : withoutMarks(shorter);
}
