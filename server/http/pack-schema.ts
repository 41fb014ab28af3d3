import express, { type Router } from "express";
import { packText } from "../../shared/engine/pack-file.ts";
import { PACK_FORMATS } from "../../shared/games/pack-formats.ts";
import { must } from "../../shared/util/collections.ts";

/** A pack's `$schema` may name this address, so any origin may fetch it. */
export function packSchemaRoutes(): Router {
  let schema: string | undefined;
  return express.Router().get("/pack.schema.json", (_, response) => {
    schema ??= packText(must(PACK_FORMATS[0], "pack format").jsonSchema());
    response.set("Access-Control-Allow-Origin", "*").type("json").send(schema);
  });
}
