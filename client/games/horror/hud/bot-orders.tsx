import { horror } from "../../../../shared/games/horror/game.ts";
import { BOT_ORDERS, type BotOrder } from "../../../../shared/games/horror/orders.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { seatOf } from "../../../../shared/games/horror/state/party.ts";
import type { BotOrders as Orders } from "../../../../shared/protocol/requests.ts";
import { getOwn } from "../../../../shared/util/collections.ts";
import { Button } from "../../../ui/forms/button.tsx";
import { Select } from "../../../ui/forms/select.tsx";
import type { ControlsProps } from "../controls/controls.ts";

const ORDER_NAMES: Record<BotOrder, string> = { follow: "Follow", hold: "Hold here", scout: "Scout" };

const [OWN_JUDGEMENT, MIXED] = ["own", "mixed"];

export function orderName(order: string): string {
  return getOwn(ORDER_NAMES, order) ?? order;
}

/** Rule 46: orders for the bot whose survivor is selected, or else for every bot on the team. */
export function BotOrders({ controls }: ControlsProps) {
  const {
    team,
    seats,
    mySeat,
    table: { value: table },
  } = controls.session;
  const seat = mySeat.value;
  if (!team || seat === undefined || table.winner || !table.content.rules.actTogether) return null;
  const bots = horror.teammates(table, seat).filter((each) => seats.value[each]?.bot);
  if (bots.length === 0) return null;

  const selected = controls.selected.value?.id ?? "";
  const picked = bots.filter((each) => each === seatOf(table, selected));
  const addressed = picked.length > 0 ? picked : bots;
  const [order = OWN_JUDGEMENT, other] = new Set(
    addressed.map((each) => team.orders.value[each]?.order ?? OWN_JUDGEMENT),
  );
  const goFirst = addressed.every((each) => team.orders.value[each]?.goesFirst);
  const give = (orders: Orders) => Promise.all(addressed.map((each) => team.orderBot(each, orders)));
  const label = picked.length > 0 ? `Orders for ${nameOf(table, selected)}` : "Orders for the bots";
  return (
    <fieldset class="bot-orders">
      <legend class="soft">
        <b>{label}.</b> {goFirst ? "Bots that go first act at once." : "Bots wait until you are done."}
      </legend>
      <Select
        label={label}
        hideLabel
        value={other ? MIXED : order}
        choices={[
          [OWN_JUDGEMENT, "Own judgement"],
          ...BOT_ORDERS.map((each) => [each, ORDER_NAMES[each]] as const),
          ...(other ? [[MIXED, "Each its own order"] as const] : []),
        ]}
        onChange={(chosen) => chosen !== MIXED && give({ order: chosen === OWN_JUDGEMENT ? null : chosen })}
      />
      <Button aria-pressed={goFirst} onClick={() => give({ goesFirst: !goFirst })}>
        Go first
      </Button>
    </fieldset>
  );
}
