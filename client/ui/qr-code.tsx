import { Lazy } from "./page/lazy.tsx";
import "./qr-code.css";

const loadEncoder = () => import("uqr");

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Always black on white, which is what cameras look for. */
export function QrCode({ text, label }: { readonly text: string; readonly label: string }) {
  return (
    <div class="qr-code">
      <Lazy load={loadEncoder}>
        {({ encode }) => {
          const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
          const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
          return (
            <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
              <rect width={size} height={size} fill="white" />
              <path d={modules.join("")} fill="black" />
            </svg>
          );
        }}
      </Lazy>
    </div>
  );
}
