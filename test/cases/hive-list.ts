import { readGangList } from "../../shared/games/hive/list/read.ts";

function read({ text, expect }) {
  const { members, error } = readGangList(text);
  if (members) return { members: members.map((member) => ({ ...member, picks: member.picks.toSorted() })) };
  const isAsExpected = expect.error?.every((word) =>
    error.message.toLowerCase().includes(word.toLowerCase()),
  );
  return isAsExpected ? expect : { error: error.message };
}

export const hiveListCases = { "hive.list": read };
