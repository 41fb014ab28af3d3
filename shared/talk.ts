/** The part of the room's protocol that is talk. */
export const talkRequests = {};

export type TalkReplies = Record<never, never>;

export type TalkMessages = Record<never, never>;
