import express, { type Router } from "express";
import { packText } from "../../shared/engine/pack-file.ts";
import { horrorPacks } from "../../shared/games/horror/pack-format.ts";

/** A pack's `$schema` may name this address, so any origin may fetch it. */
export function packSchemaRoutes(): Router {
  let schema: string | undefined;
  return express.Router().get("/pack.schema.json", (_, response) => {
    schema ??= packText(horrorPacks.jsonSchema());
    response.set("Access-Control-Allow-Origin", "*").type("json").send(schema);
  });
}
