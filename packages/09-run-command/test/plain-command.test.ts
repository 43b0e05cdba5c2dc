import { expect, test } from "vitest";
import { programOf } from "../src/tools/run-command.ts";

test.each([
  "node",
  "node --test",
  " node --test test/*.js --test-reporter=tap ",
  'node "my script.js" café.txt',
  "node -e 'console.log(`$HOME`); 1 > 2'",
  'node -e "console.log(\\"a; b | c\\")"',
])("name the program of a plain command, quotes and all: %j", (command) => {
  expect(programOf(command)).toBe("node");
});

test.each(["node a; ls", "node a && ls", "node a || ls", "node a & ls", "node a | cat"])(
  "see that a chain or a pipe is not plain: %j",
  (command) => expect(programOf(command)).toBeUndefined(),
);

test.each(["node a > b", "node < a", "node a 2>&1", "node <(ls)", "node () ( ls )"])(
  "see that a redirection or a bracket is not plain: %j",
  (command) => expect(programOf(command)).toBeUndefined(),
);

test.each(["node $(ls)", "node `ls`", "node $HOME", "node ~/a", 'node "$(ls)"', 'node "`ls`"'])(
  "see that a substitution is not plain, even in double quotes: %j",
  (command) => expect(programOf(command)).toBeUndefined(),
);

test.each(["node 'a", "node \\'; ls \\'", `node "'"; ls "'"`, 'node "\\\\"; ls "a"', "node #'"])(
  "do not be fooled by a quote that is not one: %j",
  (command) => expect(programOf(command)).toBeUndefined(),
);

test.each(["node a\nls", "node a\rls", "node 'a\nb'"])("refuse a second line: %j", (command) => {
  expect(programOf(command)).toBeUndefined();
});

test.each([
  "./node a",
  "node/../x",
  "/tmp/node",
  "PATH=. node",
  "node=1 ls",
  "node'x'",
  "node*",
  "",
])("refuse a path or a variable in place of a name: %j", (command) =>
  expect(programOf(command)).toBeUndefined(),
);
