import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import type { Pack, PackMission } from "../../../shared/engine/packs.ts";
import { newDraftPath, WORKSHOP_PATH } from "../../../shared/protocol/drafts.ts";
import { type MissionCounts, type PackView, packPath } from "../../../shared/protocol/packs.ts";
import { profilePath } from "../../../shared/protocol/ratings.ts";
import { capitalised } from "../../../shared/util/text.ts";
import type { PackPages } from "../../board/pack-pages.ts";
import { findGame } from "../../games/registry.ts";
import { knownIdentity } from "../../net/identity.ts";
import { useSharedOrigin } from "../../net/origin.ts";
import { fetchPack, fetchPackFile, withdrawPack } from "../../net/packs.ts";
import { downloadPack } from "../../platform/download-pack.ts";
import { ConfirmButton } from "../../ui/dialogs/confirm.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { CopyField } from "../../ui/forms/copy-field.tsx";
import { useRequest, useSubmit } from "../../ui/hooks.ts";
import { Lazy } from "../../ui/page/lazy.tsx";
import { NoticePage, Waiting } from "../../ui/page/notice.tsx";
import { Page } from "../../ui/page/site-header.tsx";
import { Credits } from "./credits.tsx";
import { ListingControls } from "./listing-controls.tsx";
import { OpenTable } from "./open-table.tsx";
import { Counts, packPagesOf } from "./pack-card.tsx";
import { describePlays, describeWins, formatTime } from "./text.ts";
import "./packs.css";
import "./pack-page.css";

const WORKSHOP = { href: WORKSHOP_PATH, label: "Go to the workshop" };

export function PackPage() {
  const id = useRoute().params.id ?? "";
  const { value, refusal } = useRequest(
    () => Promise.all([fetchPack(id), fetchPackFile(id), knownIdentity()]),
    [id],
  );
  if (refusal) {
    const isGone = refusal.code === "unknown-pack";
    return (
      <NoticePage
        title={isGone ? "Pack not found" : "The pack could not be fetched"}
        retry={!isGone}
        link={isGone ? WORKSHOP : undefined}
      >
        {refusal.message}
      </NoticePage>
    );
  }
  const [version, pack, me] = value ?? [];
  return (
    <Page title={version?.name} class="wide-page">
      {version && pack ? (
        <Lazy key={id} load={packPagesOf(version.game)}>
          {(pages) => (
            <Version version={version} pack={pack} pages={pages} isMine={me?.id === version.author.id} />
          )}
        </Lazy>
      ) : (
        <Waiting>Loading</Waiting>
      )}
    </Page>
  );
}

interface VersionProps {
  readonly version: PackView;
  readonly pack: Pack;
  readonly pages: PackPages;
  readonly isMine: boolean;
}

function Version({ version, pack, pages: { missionsOf, CoverPicture, Cards }, isMine }: VersionProps) {
  const { id, name, author, game, cover, credits, results, publishedAt } = version;
  const [missions] = useState(() => missionsOf(pack));
  return (
    <>
      <header class="pack-hero">
        <div class="pack-hero-text">
          <p class="eyebrow">A pack for {findGame(game)?.title}</p>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p>
            By{" "}
            <a href={profilePath(author.id)}>
              <bdi>{author.name}</bdi>
            </a>
            <span class="soft"> · {formatTime(publishedAt)}</span>
          </p>
          <Credits credits={credits} />
          <Counts counts={version} />
          <div class="pack-actions">
            <OpenTable primary version={version} />
            <a class="button" href={newDraftPath("from", id)}>
              Copy and change
            </a>
            <Button onClick={() => downloadPack(pack)}>Download</Button>
          </div>
        </div>
        <div class="pack-hero-art">
          <CoverPicture cover={cover} />
        </div>
      </header>
      {isMine && <AuthorPanel version={version} />}
      <section class="pack-section" aria-labelledby="pack-missions">
        <h2 id="pack-missions">Missions</h2>
        <ul class="picture-cards">
          {missions.map((mission) => (
            <li key={mission.id} class="picture-card">
              <div class="picture-card-art">
                <CoverPicture cover={mission.cover} />
              </div>
              <MissionText
                mission={mission}
                results={results.filter((each) => each.mission === mission.id)}
              />
              <div class="pack-actions">
                <OpenTable version={version} options={mission.options}>
                  for {mission.name}
                </OpenTable>
              </div>
            </li>
          ))}
        </ul>
        <p class="hint">
          Tables with a pack are unrated. Win rates count only matches that were played as written, against
          the game itself.
        </p>
      </section>
      <Cards pack={pack} />
    </>
  );
}

interface MissionTextProps {
  readonly mission: PackMission;
  readonly results: readonly MissionCounts[];
}

function MissionText({ mission: { name, goal }, results }: MissionTextProps) {
  return (
    <>
      <h3 dir="auto">{name}</h3>
      <p class="soft" dir="auto">
        {goal}
      </p>
      {results.map((counts) => (
        <p key={counts.difficulty}>
          <b>{capitalised(counts.difficulty)}:</b>{" "}
          {[describePlays(counts), describeWins(counts)].filter(Boolean).join(" · ")}
        </p>
      ))}
    </>
  );
}

function AuthorPanel(props: { readonly version: PackView }) {
  const [version, setVersion] = useState(props.version);
  const { origin } = useSharedOrigin();
  const { route } = useLocation();
  const { message, submit } = useSubmit(async () => {
    await withdrawPack(version.id);
    route(WORKSHOP.href);
  });
  return (
    <section class="panel pack-author" aria-label="Your version">
      <CopyField label="Link to this version" value={origin + packPath(version.id)} />
      <ListingControls version={version} onChange={setVersion} />
      <ConfirmButton question="Withdraw this version?" no="Keep it" yes="Withdraw" onYes={submit}>
        Its link stops working, and nobody can open a new table from it. Tables, replays and copies that exist
        stay as they are.
      </ConfirmButton>
      {message && (
        <p class="error-text" role="alert">
          {message}
        </p>
      )}
    </section>
  );
}
