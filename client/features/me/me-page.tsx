import { useState } from "preact/hooks";
import type { Player } from "../../../shared/protocol/match.ts";
import { profilePath } from "../../../shared/protocol/ratings.ts";
import { identityNamed } from "../../net/identity.ts";
import { NameForm } from "../../ui/forms/field-form.tsx";
import { Notice, Waiting } from "../../ui/page/notice.tsx";
import { Page } from "../../ui/page/site-header.tsx";
import { PushSwitch } from "../push/push-switch.tsx";
import { DeleteProfile } from "./delete-profile.tsx";
import { Devices } from "./device-list.tsx";
import { Recover } from "./recover.tsx";
import { RecoveryCode } from "./recovery-code.tsx";
import { useVisitor } from "./visitor.ts";
import "./me.css";

export function MePage() {
  return (
    <Page title="You and your devices">
      <Me />
    </Page>
  );
}

function Me() {
  const { value: visitor, refusal, refresh } = useVisitor();
  // Kept here, as a first name makes a player, and with that the rest of the page anew.
  const [saved, setSaved] = useState<Player>();
  if (!visitor) {
    if (!refusal) return <Waiting>Loading</Waiting>;
    return (
      <Notice title="This page did not load" retry>
        {refusal.message}
      </Notice>
    );
  }
  const { identity, matches } = visitor;

  async function save(typed: string) {
    setSaved(undefined);
    const player = await identityNamed(typed);
    await refresh();
    setSaved(player);
  }

  const name = <Name saved={saved?.id === identity?.id ? saved : undefined} onSave={save} />;
  const recover = (
    <Recover title="Get your matches back">
      Type the recovery code that you wrote down. Or, on a device that still knows you, open this page, make a
      link and paste it here.
    </Recover>
  );
  return (
    <div class="me" key={identity?.id}>
      <h1>You and your devices</h1>
      {identity ? (
        <>
          <a class="button" href={profilePath(identity.id)}>
            Your rating and past matches
          </a>
          {name}
          <section class="panel" aria-labelledby="notifications">
            <h2 id="notifications">Notifications</h2>
            <PushSwitch />
          </section>
          <Devices token={identity.token} />
          <RecoveryCode token={identity.token} />
          {recover}
          <DeleteProfile identity={identity} matches={matches} />
        </>
      ) : (
        <>
          {recover}
          {name}
        </>
      )}
    </div>
  );
}

interface NameProps {
  readonly saved: Player | undefined;
  readonly onSave: (name: string) => Promise<void>;
}

function Name({ saved, onSave }: NameProps) {
  return (
    <section class="panel" aria-labelledby="name">
      <h2 id="name">Name</h2>
      <NameForm action="Save" onSubmit={onSave} />
      <p class="soft" role="status">
        {saved ? (
          <>
            Saved. You will sit down as <bdi>{saved.name}</bdi>.
          </>
        ) : (
          "Other players see it when you sit down at a table."
        )}
      </p>
    </section>
  );
}
