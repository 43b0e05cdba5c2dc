import { SettingsError } from "@byhand/core";
import { type ModelSettings, namesWeights, PRESETS } from "@byhand/providers";
import { canAsk, EXIT } from "@byhand/terminal";
import type { Command } from "commander";
import { suggest } from "../screen.ts";
import { checkAndSave } from "../setup/check-and-save.ts";

export function define(command: Command): void {
  command
    .option("--provider <name>", `one of ${[...PRESETS.keys()].join(", ")}`)
    .option("--model <name>", "the provider's name for a model, a .gguf file, or smollm3")
    .option("--base-url <url>", "any server that speaks Chat Completions")
    .addHelpText("after", "\nWith no flag it asks. With any, it asks nothing.")
    .action(async (flags: ModelSettings) => {
      const choice = Object.keys(flags).length > 0 ? fromFlags(flags) : await fromQuestions();
      if (!choice || (await checkAndSave(choice)) === "interrupted") {
        process.exitCode = EXIT.interrupted;
        return;
      }
      suggest("Where next", [["doctor", "check that it can call a tool"]]);
    });
}

function fromFlags({ provider, model, baseUrl }: ModelSettings): ModelSettings {
  if (model?.trim() === "") throw new SettingsError("--model cannot be empty.");
  if (provider !== undefined || baseUrl !== undefined) {
    return { provider: provider?.toLowerCase(), model, baseUrl };
  }
  if (model && namesWeights(model)) return { provider: "local", model };
  throw new SettingsError(
    `The model "${model}" is named, but not who serves it.\nAdd --provider or --base-url.`,
  );
}

async function fromQuestions(): Promise<ModelSettings | undefined> {
  if (!canAsk()) {
    throw new SettingsError(
      "There is no terminal to ask in.\nGive --provider or --base-url, and --model if you like.",
    );
  }
  return (await import("../setup/questions.ts")).askForModel();
}
