import assert from "node:assert/strict";
import { test } from "node:test";
import { notice, plain } from "../src/text";

test("a picker draws no icon from a comment", () => {
  assert.equal(plain("a $(sync~spin) b $(x)"), "a \\$(sync~spin) b \\$(x)");
});

test("a notification has no link from a file", () => {
  assert.equal(notice(new Error("[mend](command:run)")), "j2cs: [mend] (command:run)");
});
