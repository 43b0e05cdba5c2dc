import type { Approver, Grant } from "../shared/permissions.ts";

const NOT_GRANTED = "The user's program does not let a command leave the sandbox.";

/**
 * Adds `offer` to a question, and calls `onGrant` if the answer takes it by name. A bare yes grants
 * nothing, because an approver that does not know of offers cannot have meant one.
 */
export function offering(offer: Grant, approve: Approver, onGrant: () => void): Approver {
  return async (question) => {
    const answer = await approve({ ...question, offer });
    if (answer.choice === "yes" && answer.grant === offer) onGrant();
    else if (offer === "unsandboxed" && answer.choice !== "no") {
      return { choice: "no", reason: NOT_GRANTED };
    }
    return answer;
  };
}

const NO_WRITING = /read-only file system|EROFS|operation not permitted|identity unknown/i;
const NO_NETWORK = /EAI_AGAIN|ENOTFOUND|ENETUNREACH|not resolve|name resolution|is unreachable/i;
// The sandbox hides a repository that starts above the workspace.
const NO_REPOSITORY = /not a git repository/i;

/** Whether a failed command's output reads as if the sandbox had stopped it. */
export function seemsBlocked(output: string): boolean {
  return [NO_WRITING, NO_NETWORK, NO_REPOSITORY].some((sign) => sign.test(output));
}
