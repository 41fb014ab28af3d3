/** What a teammate can tell a bot to do. With no order it uses its own judgement. */
export const BOT_ORDERS = ["follow", "hold", "scout"] as const;

export type BotOrder = (typeof BOT_ORDERS)[number];
