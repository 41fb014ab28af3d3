import type { TileCard } from "./types.ts";

/** The tiles that the rules know by name. */
export const LANDMARKS = {
  frontHall: {
    name: "Front Hall",
    plan: [
      "+-+-+d+-+-+",
      "|D D . . z|",
      "+         +",
      "|? . 1 . .|",
      "+         +",
      "d. 4 . 2 .d",
      "+         +",
      "|. . 3 . .|",
      "+         +",
      "|z . . . B|",
      "+-+-+d+-+-+",
    ],
  },
  crimeLab: {
    name: "Crime Lab",
    plan: [
      "+-+-+-+-+-+",
      "|S . * z S|",
      "+ +-+ +-+ +",
      "|. . z . .|",
      "+         +",
      "d. . M . .d",
      "+         +",
      "|. . . . .|",
      "+         +",
      "|? . . . z|",
      "+-+-+d+-+-+",
    ],
  },
  exit: {
    name: "Exit",
    plan: [
      "+-+-+k+-+-+",
      "|z . . . z|",
      "+         +",
      "|C . . . X|",
      "+         +",
      "d. . z . .d",
      "+         +",
      "|. . . . .|",
      "+         +",
      "|X . . . ?|",
      "+-+-+d+-+-+",
    ],
  },
  crossing: {
    name: "Crossing",
    plan: [
      "+-+-+d+-+-+",
      "|z . . . P|",
      "+         +",
      "|. . . . .|",
      "+         +",
      "d. . P . .d",
      "+         +",
      "|. . . . .|",
      "+         +",
      "|P . . . z|",
      "+-+-+d+-+-+",
    ],
  },
} satisfies Record<string, TileCard>;
